import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { checkSizes } from '../../perf/sizes';

const test = suite('size budgets');

test('pass at the budget, and name the excess past it', () => {
  const files = [{ name: 'drawer', gzipBytes: 120, modules: { 'small.ts': 1, 'big.ts': 300 } }];
  assert.equal(checkSizes(files, { drawer: 120 }), []);
  assert.match(checkSizes(files, { drawer: 100 })[0], /drawer is 20 B over .* heaviest: big\.ts/);
});

test('fail a chunk with no budget, and a budget with no chunk', () => {
  assert.is(checkSizes([{ name: 'new', gzipBytes: 1, modules: {} }], { old: 1 }).length, 2);
});

test('keep React, ky and widget code out of the entry', () => {
  const barred = ['node_modules/react/index.js', 'node_modules/ky/index.js', 'widgets/navigation/drawer/index.ts'];
  const modules = Object.fromEntries(
    [...barred, 'widgets/catalog-everyday.ts', 'widgets/media/catalog.ts'].map((name) => [name, 1]),
  );
  assert.equal(
    checkSizes([{ name: 'porchlight', gzipBytes: 1, modules }], { porchlight: 1 }),
    barred.map((name) => `the entry must not contain ${name}`),
  );
});

test.run();
