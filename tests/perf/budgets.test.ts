import path from 'node:path';
import { marked } from 'marked';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { readBaseline } from '../../host/commands/budget/baseline';
import { budget } from '../../host/commands/budget/budget';
import { fileLimitsFor, limitsFor, readBudgets, sharesWithoutBaseline } from '../../host/commands/budget/budgets';
import { formatBudgetReport } from '../../host/commands/budget/format';
import { renderBudgetReport } from '../../host/commands/budget/html-report';
import { judgePage } from '../../host/commands/budget/judge';
import { renderBudgetMarkdown } from '../../host/commands/budget/markdown-report';
import { DEFAULT_LIMITS } from '../../host/commands/budget/metrics';
import { countedIn, createIdentify } from '../../host/commands/budget/scripts';
import { openTarget } from '../../host/commands/budget/target';
import { InputError } from '../../host/errors';
import { folderWith } from '../support/folders';

const test = suite('budgets');

const fileWith = (content) => path.join(folderWith({ 'budgets.json': content }), 'budgets.json');

async function assertRefused(promise, message) {
  const error = await promise.catch((error) => error);
  assert.instance(error, InputError);
  assert.match(error.message, message);
}

test('the narrowest limit wins, and null lifts one', async () => {
  const budgets = await readBudgets({
    allPages: { requests: 1, requestDepth: 1, scriptBytes: 1, phone: { requestDepth: 2, scriptBytes: 2 } },
    pages: { '/': { scriptBytes: 3, longFrames: 3, timersAtRest: null, phone: { longFrames: 4 } } },
  });
  const own = { requests: 1, requestDepth: 2, scriptBytes: 3, longFrames: 4, timersAtRest: null };
  assert.equal(limitsFor(budgets, '/', 'phone'), { ...DEFAULT_LIMITS.phone, ...own });
  assert.equal(limitsFor(budgets, '/other', 'desktop'), {
    ...DEFAULT_LIMITS.desktop,
    requests: 1,
    requestDepth: 1,
    scriptBytes: 1,
  });
});

test('a limit can be a share of growth, which gives way to the next where there is no baseline', async () => {
  const budgets = await readBudgets({
    allPages: { totalBytes: 5000, scriptBytes: '+10%', layoutShift: '50 %', thirdPartyHosts: '+0%' },
    pages: { '/': { totalBytes: '+2.5%' } },
    files: { drawer: '+1%', unseen: '+1%' },
  });
  const before = { totalBytes: 1001, scriptBytes: 3000, layoutShift: 0.02, thirdPartyHosts: 2 };
  const grown = { totalBytes: 1026, scriptBytes: 3300, layoutShift: 0.03, thirdPartyHosts: 2 };
  assert.equal(limitsFor(budgets, '/', 'phone', before), { ...DEFAULT_LIMITS.phone, ...grown });
  assert.equal(limitsFor(budgets, '/', 'phone'), { ...DEFAULT_LIMITS.phone, totalBytes: 5000 });
  assert.equal(fileLimitsFor(budgets, [{ name: 'drawer', gzipBytes: 2000 }]), { drawer: 2020 });

  const page = { path: '/', device: 'phone', figures: before };
  assert.equal(sharesWithoutBaseline(budgets, { ...page, baseline: before }), []);
  assert.equal(sharesWithoutBaseline(budgets, page).sort(), Object.keys(before).sort());
});

test('the keys for the whole page limit nothing by default, and a baseline may lack them', async () => {
  const earlier = { path: '/', device: 'phone', figures: { scriptBytes: 1 }, scripts: [] };
  const baseline = await readBaseline(fileWith({ files: [], pages: [earlier] }));
  const files = [{ name: '/hero.jpg', kind: 'picture', bytes: 9e9 }];
  const judge = (budgets) =>
    judgePage(
      { ...earlier, files, figures: { totalBytes: 9e9 }, limits: limitsFor(budgets, '/', 'phone') },
      [],
      baseline,
    );
  assert.equal(judge({}), []);
  assert.equal(judge({ allPages: { totalBytes: 1 } })[0].causes, ['/hero.jpg is 9,000,000,000 B']);
});

test('a bad budgets file is refused, with the place and the cause', async () => {
  const cases = [
    ['{ "pages": ', 'budgets.json is not valid JSON'],
    [[], 'budgets.json: expected an object'],
    [{ page: {} }, 'unknown key "page" (the keys are allPages, pages, files)'],
    [{ allPages: { phone: { bytes: 1 } } }, 'allPages > phone: unknown key "bytes" (the keys are scriptBytes,'],
    [{ allPages: { scriptBytes: '24 kB' } }, 'allPages > scriptBytes: expected a number from 0 up, or null'],
    [{ allPages: { totalBytes: '-5%' } }, 'or a share of growth such as "+5%"'],
    [{ pages: { '/': { requests: -1 } } }, 'pages > / > requests: expected a number from 0 up'],
    [{ pages: { about: {} } }, 'pages > about: a path starts with /'],
    [{ pages: ['/about'] }, 'pages: expected an object with a key for each path'],
    [{ files: { drawer: null } }, 'files > drawer: expected a number of bytes'],
  ];
  for (const [content, message] of cases) await assertRefused(readBudgets(fileWith(content)), message);
  await assertRefused(readBudgets('missing.json'), 'Cannot read the budgets file missing.json (ENOENT)');
});

test('other bad options are refused before a browser starts', async () => {
  const target = folderWith();
  await assertRefused(budget({ target, devices: ['watch'] }), 'The devices are phone and desktop, not "watch"');
  await assertRefused(budget({ target, baseline: fileWith({ files: [] }) }), /Invalid baseline in .*pages/);
  await assertRefused(budget({ target, raise: true }), '--raise goes with --update');
  await assertRefused(budget({ target, update: true, budgets: {} }), 'give the path of their file');
  await assertRefused(budget({ target, update: true, budgets: fileWith('{') }), 'is not valid JSON');
  await assertRefused(budget({ target, allPages: true, pages: ['/'] }), 'cannot go with --page');
  await assertRefused(openTarget('https://shop.example', { optimize: true }), '--optimize applies to a folder');
  for (const bare of ['www.shop.example', 'localhost:3000/about'])
    await assertRefused(openTarget(bare), 'An address starts with https://');
  await assertRefused(openTarget('file:///site'), 'file:///site is not an http or https address');
  await assertRefused(openTarget(path.join(target, 'missing')), 'missing does not exist');
});

test('scripts are told apart in any build, on any origin', () => {
  const identify = createIdentify('https://shop.example', [{ name: 'drawer', file: '0123456789-1k2j3h.js' }]);
  const cases = [
    ['https://cdn.example/v2/porchlight.js?v=1', 'porchlight', 'runtime'],
    ['https://cdn.example/v2/abcdefabcd-1k2j3h.js?r=1', 'drawer', 'runtime'],
    ['https://shop.example/_porchlight/abcdefabcd-zz.js', '/_porchlight/abcdefabcd-zz.js', 'runtime'],
    ['https://shop.example/abcdefabcd-zz.js', '/abcdefabcd-zz.js', 'site'],
    [
      'https://shop.example/_porchlight/jquery-migrate-3.5.2.min.js',
      '/_porchlight/jquery-migrate-3.5.2.min.js',
      'jquery',
    ],
    ['https://cdn.example/jquery.min.js.download', 'https://cdn.example/jquery.min.js.download', 'jquery'],
    ['https://shop.example/d-js-jquery-migrate.min.js', '/d-js-jquery-migrate.min.js', 'jquery'],
    ['https://shop.example/jquery-ui.min.js?v=3', '/jquery-ui.min.js', 'site'],
  ];
  for (const [url, name, owner] of cases) assert.equal(identify(url), { name, owner });
});

test("a language's strings are script, but are not the runtime's share", () => {
  const identify = createIdentify('https://shop.example', []);
  const [entry, strings] = ['porchlight.js', 'strings-pt.js?v=1'].map((file) =>
    identify(`https://shop.example/_porchlight/${file}`),
  );
  assert.equal(countedIn('runtimeBytes', [entry, strings]), [entry]);
  assert.equal(countedIn('scriptBytes', [entry, strings]), [entry, strings]);
});

test("a page's own words stay text, in the report and in the terminal", () => {
  const name = '<img src=x>\u001b[2J ` | ![](x) @someone\n\n# <img>';
  const report = {
    target: name,
    browser: 'Chromium',
    failures: [{ subject: name, budget: 'requests', limit: 1, measured: 2, excess: 1, causes: [name] }],
    files: [{ name, owner: 'site', gzipBytes: 1 }],
    pages: [
      {
        path: name,
        device: 'phone',
        figures: { totalBytes: 1 },
        limits: {},
        warnings: [name],
        files: [{ name, kind: 'html', bytes: 1 }],
        thirdParties: { [name]: name },
        largestPaint: name,
      },
    ],
  };
  assert.not.match(renderBudgetReport(report), '<img');
  assert.not.match(formatBudgetReport(report), '\u001b');
  const rendered = marked(renderBudgetMarkdown(report)).replace(/<code>.*?<\/code>/g, '');
  assert.not.match(rendered, /img|someone/);
});

test('the Markdown of a large site fits in a comment, and leads with what changed', () => {
  const figures = Object.fromEntries(Object.keys(DEFAULT_LIMITS.phone).map((metric) => [metric, 1000]));
  const pages = Array.from({ length: 500 }, (_, index) => ({
    path: `/page-${index}`,
    device: 'phone',
    figures: { ...figures, cssBytes: index === 499 ? 900 : 1000 },
    baseline: figures,
    limits: { cssBytes: 2000 },
    warnings: ['a doubt'],
  }));
  const failures = pages.map(({ path }) => ({
    subject: path,
    budget: 'requests',
    limit: 1,
    measured: 2,
    excess: 1,
    causes: [],
  }));
  const markdown = renderBudgetMarkdown({ target: 'site', browser: 'Chromium', failures, pages });
  assert.ok(markdown.length < 65_536);
  assert.match(markdown, '| `/page-499 on a phone` | CSS bytes | 900 B | -100 B (-10%) | 2,000 B |');
  assert.match(markdown, /And \d+ more/);
});

test.run();
