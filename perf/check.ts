// Holds the built files and the demo to budgets.json, with the engine of `porchlight budget`. See docs/guides/budgets.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { fileLimitsFor, readBudgets } from '../host/commands/budget/budgets';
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
import { formatChange, type Sizes, updateSizes } from './recorded-sizes';
import { type Chunk, ceilingsOf, findBarredModules, findUnbuilt } from './sizes';
import { importHost } from './start-host';

const BUDGETS_FILE = 'perf/budgets.json';
const SIZES_FILE = 'perf/recorded-sizes.json';
const SITE = 'demo/site';
/** With none, a failure names the heaviest parts. */
const NO_BASELINE = { files: [], pages: [] };

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

const { values: flags } = parseArgs({
  options: {
    sizes: { type: 'boolean' },
    update: { type: 'boolean' },
    page: { type: 'string', multiple: true },
    html: { type: 'string' },
  },
});

// But for `classes`, it is a budgets file like any user's.
const { classes, ...ordinary } = readJson(BUDGETS_FILE);
const budgets = await readBudgets(ordinary);
const recorded: Sizes = readJson(SIZES_FILE);
const chunks: Chunk[] = readJson('dist/chunks.json');
const limits = ceilingsOf(chunks, classes, fileLimitsFor(budgets, []));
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

const names = files.map(({ name }) => name);
const failures = [
  ...judgeFiles(files, limits, NO_BASELINE),
  ...pages.flatMap((page) => judgePage(page, files, NO_BASELINE)),
];
const faults = [
  ...findBarredModules(files),
  ...findUnbuilt(names, budgets.files),
  ...(report ? findUnbuilt(paths, budgets.pages) : []),
  // On the demo, a doubt about the figures is a fault.
  ...warningsOf(pages),
];

const sizes = [
  ...files.map(({ name, gzipBytes }) => ({ name, bytes: gzipBytes, limit: limits[name] })),
  ...pages.map(({ path, device, figures, limits }) => ({
    name: `${path} ${device}`,
    bytes: figures.scriptBytes ?? 0,
    limit: limits.scriptBytes,
  })),
];
const rows = sizes.map(({ name, bytes, limit }) => [
  name,
  formatFigure(bytes, limit),
  formatChange(bytes, recorded[name]),
  formatFigure(limit ?? undefined, null),
]);
console.log(formatTable([['File or page', 'Bytes', 'Change', 'Ceiling'], ...rows], 1).join('\n'));
if (report) console.log(`\n${formatPages(pages).join('\n')}`);
if (report && flags.html) writeFileSync(flags.html, renderBudgetReport({ ...report, failures }));
if (flags.update) {
  const measured = Object.fromEntries(sizes.map(({ name, bytes }) => [name, bytes]));
  const exists = (name: string) => names.includes(name) || paths.some((path) => name.startsWith(`${path} `));
  writeFileSync(SIZES_FILE, `${JSON.stringify(updateSizes(recorded, measured, exists), null, 2)}\n`);
  console.log(`\nRecorded these sizes in ${SIZES_FILE}.`);
}
for (const line of [...failures.flatMap(formatFailure), ...faults.map((fault) => `Budget broken: ${fault}`)])
  console.error(line);
console.log(`\n${verdictOf(failures.length + faults.length)}`);
process.exitCode = failures.length + faults.length ? 1 : 0;
