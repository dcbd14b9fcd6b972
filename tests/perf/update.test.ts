import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { limitsFor, readBudgets } from '../../host/commands/budget/budgets';
import { judgePage } from '../../host/commands/budget/judge';
import { updateBudgets, writeBudgets } from '../../host/commands/budget/update';
import { folderWith } from '../support/folders';

const test = suite('updating budgets');

const home = (figures) => ({ path: '/', device: 'phone', figures });
const limitsAfter = (budgets, figures, raising = 'never') =>
  updateBudgets(budgets, [home(figures)], [], raising).budgets.pages['/'].phone;

test("today's figures become limits with some room, which they pass", () => {
  const figures = {
    totalBytes: 1_000_001,
    fontBytes: 0,
    thirdPartyHosts: 2,
    layoutShift: 0.1,
    largestPaintMs: 2000,
    scriptBytes: 200_000,
    requests: 10,
    requestDepth: 2,
    callbacksPerFrame: 0.4,
    timersAtRest: 30,
  };
  const { budgets } = updateBudgets({}, [home(figures)], [], 'if broken');
  assert.equal(budgets.pages['/'].phone, {
    totalBytes: 1_050_100,
    fontBytes: 1000,
    thirdPartyHosts: 2,
    layoutShift: 0.12,
    largestPaintMs: 2100,
    scriptBytes: 210_000,
    requests: 11,
    requestDepth: 2,
    timersAtRest: 38,
  });
  assert.equal(judgePage({ ...home(figures), limits: limitsFor(budgets, '/', 'phone') }, [], { pages: [] }), []);
  assert.equal(updateBudgets(budgets, [home(figures)], [], 'if broken'), { budgets, changes: [] });
});

test('a limit moves down, and up only when it is broken and told to', () => {
  const budgets = { allPages: { htmlBytes: 50_000, cssBytes: 50_000, fontBytes: 50_000 } };
  const figures = { htmlBytes: 20_000, cssBytes: 49_900, fontBytes: 60_000, scriptBytes: 200_000 };
  assert.equal(limitsAfter(budgets, figures), { htmlBytes: 21_000 });
  assert.equal(limitsAfter(budgets, figures, 'if broken'), {
    htmlBytes: 21_000,
    fontBytes: 63_000,
    scriptBytes: 210_000,
  });
});

test('shares, nulls, other pages and other devices stay as they were', () => {
  const budgets = {
    allPages: { scroll: false, totalBytes: '+5%' },
    pages: { '/': { cssBytes: null, desktop: { htmlBytes: 9 } }, '/other': { requests: 3 } },
    files: { '/grows.js': '+1%', '/unseen.js': 9, '/shrunk.js': 9000 },
  };
  const files = ['/grows.js', '/shrunk.js', '/new.js'].map((name) => ({ name, gzipBytes: 2000 }));
  assert.equal(updateBudgets(budgets, [home({ totalBytes: 5, cssBytes: 5 })], files, 'if broken'), {
    budgets: { ...budgets, files: { ...budgets.files, '/shrunk.js': 3000 } },
    changes: [{ subject: '/shrunk.js', budget: 'gzipBytes', from: 9000, to: 3000 }],
  });
});

test('what is written reads back, and a failed write leaves nothing behind', async () => {
  const folder = folderWith({ 'taken/file': 'kept' });
  const budgets = { pages: { '/': { phone: { totalBytes: '+5%', requests: null } } } };
  await writeBudgets(path.join(folder, 'budgets.json'), budgets);
  assert.equal(await readBudgets(path.join(folder, 'budgets.json')), budgets);

  const error = await writeBudgets(path.join(folder, 'taken'), budgets).catch((error) => error);
  assert.match(error.message, /Cannot write the budgets to .*taken/);
  assert.equal(readdirSync(folder).sort(), ['budgets.json', 'taken']);
  assert.is(readFileSync(path.join(folder, 'taken/file'), 'utf8'), 'kept');
});

test.run();
