import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { updateBaseline, updateFiles, updatePages } from '../../perf/update';

const test = suite('updating budgets');

const budgets = {
  allPages: { forcedLayouts: 0, timersAtRest: 0, phone: { runtimeBytes: 40_000 } },
  pages: {
    '/': { scroll: true, phone: { runtimeBytes: 24_000, scriptBytes: 1 } },
    '/unmeasured': { phone: { scriptBytes: 7 } },
    '/gone': {},
  },
  files: { porchlight: 10_000, drawer: 1, gone: 1 },
};
const files = [
  { name: 'porchlight', gzipBytes: 12_000 },
  { name: 'drawer', gzipBytes: 5000 },
];
const paths = ['/', '/unmeasured'];
const figures = {
  scriptBytes: 50_001,
  runtimeBytes: 50_001,
  requests: 8,
  requestDepth: 3,
  forcedLayouts: 5,
  timersAtRest: 5,
};
const results = [{ path: '/', device: 'phone', figures, scripts: [{ name: 'drawer', round: 2 }] }];

test('moves what is measured, with headroom, and no ceiling', () => {
  assert.equal(updatePages(updateFiles(budgets, files), paths, results), {
    allPages: { forcedLayouts: 0, timersAtRest: 0, phone: { runtimeBytes: 40_000 } },
    pages: {
      '/': { scroll: true, phone: { runtimeBytes: 24_000, scriptBytes: 51_100, requests: 9, requestDepth: 3 } },
      '/unmeasured': { phone: { scriptBytes: 7 } },
    },
    files: { drawer: 5100, porchlight: 10_000 },
  });
});

test('keeps the baseline of a page that was not measured', () => {
  const pages = Object.keys(budgets.pages).map((path) => ({ path, device: 'phone', scripts: [{ name: 'old' }] }));
  assert.equal(updateBaseline({ files: [], pages }, files, paths, results).pages, [
    { path: '/', device: 'phone', scripts: [{ name: 'drawer' }] },
    pages[1],
  ]);
});

test.run();
