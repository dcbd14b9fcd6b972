// Holds the built files and the demo to budgets.json, with the engine of `porchlight budget`. See docs/guides/budgets.md.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import type { Budgets } from '../host';
import { readBaseline } from '../host/commands/budget/baseline';
import { limitsFor, readBudgets } from '../host/commands/budget/budgets';
import {
  formatFailure,
  formatFigure,
  formatPages,
  formatTable,
  verdictOf,
  warningsOf,
} from '../host/commands/budget/format';
import { renderBudgetReport } from '../host/commands/budget/html-report';
import { judgeFiles, judgePage } from '../host/commands/budget/judge';
import { showProgress } from '../host/commands/budget/progress';
import { readBuiltScripts } from '../host/commands/budget/scripts';
import { quickLaunchOptions } from '../tools/chromium';
import { findBarredModules, findUnbudgeted } from './sizes';
import { importHost } from './start-host';
import { HEADROOM, updateBaseline, updateFiles, updatePages } from './update';

const BUDGETS_FILE = 'perf/budgets.json';
const BASELINE_FILE = 'perf/baseline.json';
const SITE = 'demo/site';

const { values: flags } = parseArgs({
  options: {
    sizes: { type: 'boolean' },
    update: { type: 'boolean' },
    page: { type: 'string', multiple: true },
    html: { type: 'string' },
  },
});

// Validated first. The file's own order of keys is kept for writing it back.
await readBudgets(BUDGETS_FILE);
let budgets: Budgets = JSON.parse(readFileSync(BUDGETS_FILE, 'utf8'));
const baseline = await readBaseline(BASELINE_FILE);
const files = await readBuiltScripts('dist');
const paths = globSync('**/*.html', { cwd: SITE })
  .map((file) => `/${file.replace(/(^index)?\.html$/, '')}`)
  .sort();

const report = flags.sizes
  ? undefined
  : await (await importHost()).budget({
      target: SITE,
      budgets,
      pages: flags.page ?? paths,
      offline: true,
      browser: quickLaunchOptions.executablePath,
      onProgress: process.stderr.isTTY ? showProgress : undefined,
    });
const pages = report?.pages ?? [];

if (flags.update) {
  budgets = updatePages(updateFiles(budgets, files), paths, pages);
  for (const page of pages) page.limits = limitsFor(budgets, page.path, page.device);
  // Each device's figures on one line, which the formatter then keeps where they fit.
  writeFileSync(BUDGETS_FILE, JSON.stringify(budgets, null, 2).replace(/("(phone|desktop)": \{)\n/g, '$1'));
  writeFileSync(BASELINE_FILE, JSON.stringify(updateBaseline(baseline, files, paths, pages)));
  execFileSync(process.execPath, [
    'node_modules/@biomejs/biome/bin/biome',
    'format',
    '--write',
    BUDGETS_FILE,
    BASELINE_FILE,
  ]);
}

const limits = budgets.files ?? {};
const failures = [...judgeFiles(files, limits, baseline), ...pages.flatMap((page) => judgePage(page, files, baseline))];
const faults = [
  ...findBarredModules(files),
  ...findUnbudgeted(
    files.map(({ name }) => name),
    limits,
  ),
  ...(report ? findUnbudgeted(paths, budgets.pages) : []),
  // On the demo, a doubt about the figures is a fault.
  ...warningsOf(pages),
];

const fileRows = files.map(({ name, gzipBytes }) => [
  name,
  formatFigure(gzipBytes, limits[name]),
  formatFigure(limits[name], null),
]);
console.log(formatTable([['File', 'Bytes', 'Budget'], ...fileRows], 1).join('\n'));
if (report) console.log(`\n${formatPages(pages).join('\n')}`);
if (report && flags.html) writeFileSync(flags.html, renderBudgetReport({ ...report, failures }));
if (flags.update) console.log(`\nRewrote ${BUDGETS_FILE} and ${BASELINE_FILE}: ${HEADROOM}.`);
for (const line of [...failures.flatMap(formatFailure), ...faults.map((fault) => `Budget broken: ${fault}`)])
  console.error(line);
console.log(`\n${verdictOf(failures.length + faults.length)}`);
process.exitCode = failures.length + faults.length ? 1 : 0;
