import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { InputError } from '../../errors';
import { launchBrowser } from '../browser/launch';
import { pagesAtAddress, pagesOfSite } from './all-pages';
import { type Baseline, earlierPage, readBaseline } from './baseline';
import {
  BUDGETS_FILE_NAME,
  type Budgets,
  fileLimitsFor,
  isScrolled,
  limitsFor,
  readBudgets,
  sharesWithoutBaseline,
} from './budgets';
import { judgeFiles, judgePage } from './judge';
import { measurePage } from './measure-page';
import { type BudgetDevice, DEVICES } from './metrics';
import { nameByOriginals } from './optimized-names';
import { readRecord, recordBeside, updateRecord, writeRecord } from './record';
import type { BudgetReport, PageResult } from './report';
import { type BuiltScript, createIdentify, readBuiltScripts } from './scripts';
import { isAddress, openTarget } from './target';
import { updateBudgets, writeBudgets } from './update';
import { warmUp } from './visit';

export interface BudgetOptions {
  /** An http or https address, or a site's folder or zip. */
  target: string;
  /** The budgets, or the path of their file. Default: `porchlight.budgets.json`, if the current folder has one. */
  budgets?: string | Budgets;
  /** An earlier report, or the path of its JSON. With one, each figure has its change. */
  baseline?: string | Baseline;
  /** Paths on the target. Default: the pages in the budgets, or else the target's own. */
  pages?: string[];
  /** Measure every page of a folder or a zip, or every page in an address's sitemap. */
  allPages?: boolean;
  /** Measure a folder or a zip as the optimiser leaves it. Default: the config's `optimize`. */
  optimize?: boolean;
  /** Write limits from these figures to the budgets file. Those that it has already only move down. */
  update?: boolean;
  /** With `update`: also move up the limits that are broken. */
  raise?: boolean;
  /** Default: both. */
  devices?: BudgetDevice[];
  /** Refuse every request to another origin. */
  offline?: boolean;
  /** The path of Chrome or Chromium. Default: `CHROMIUM`, or else whichever is installed. */
  browser?: string;
  /** The config file for a folder or a zip. */
  config?: string;
  /** Called before the first page is measured, and after each. */
  onProgress?(done: number, total: number, page?: PageResult): void;
}

/** A visit spends much of its time waiting for frames. */
const TABS = Math.min(availableParallelism() + 2, 6);

/** How far ahead lazy pictures are fetched follows the browser's own guess at the network, which a busy machine lowers. */
const BROWSER_FLAGS = ['--force-effective-connection-type=4G'];

interface Visit {
  path: string;
  device: BudgetDevice;
  scroll: boolean;
}

/** Results are in the order of `visits`. After a failure no more is begun. */
async function visitInTabs(visits: Visit[], work: (visit: Visit) => Promise<PageResult>): Promise<PageResult[]> {
  // The long ones first, so that no tab is left to finish alone.
  const queue = visits.toSorted((a, b) => Number(b.scroll) - Number(a.scroll));
  const results = await pMap(queue, work, { concurrency: TABS });
  return visits.map((visit) => results[queue.indexOf(visit)] as PageResult);
}

async function pathsToMeasure({ target, config, pages: asked, allPages }: BudgetOptions, budgets: Budgets, base: URL) {
  const paths = asked?.length ? asked : Object.keys(budgets.pages ?? {});
  const stray = paths.find((path) => !/^\/(?![/\\])/.test(path));
  if (stray !== undefined) throw new InputError(`A page is a path that starts with one /, which "${stray}" is not`);
  if (allPages) return isAddress(target) ? pagesAtAddress(base, paths) : pagesOfSite({ site: target, config }, paths);
  return paths.length ? [...new Set(paths)] : [base.pathname + base.search];
}

function filesOf(pages: PageResult[], built: BuiltScript[]): BudgetReport['files'] {
  const lightestFirst = pages.flatMap(({ scripts }) => scripts).sort((a, b) => a.gzipBytes - b.gzipBytes);
  const byName = new Map(lightestFirst.map((script) => [script.name, script]));
  return [...byName.values()]
    .sort((a, b) => b.gzipBytes - a.gzipBytes)
    .map(({ name, owner, gzipBytes }) => {
      // A live site may run another version, whose modules are not known here.
      const modules = built.find((file) => file.name === name && file.gzipBytes === gzipBytes)?.modules;
      return { name, owner, gzipBytes, modules };
    });
}

function refuseBadOptions({ devices, pages, allPages, budgets, update, raise }: BudgetOptions) {
  const unknown = devices?.find((device) => !DEVICES.includes(device));
  if (unknown !== undefined) throw new InputError(`The devices are ${DEVICES.join(' and ')}, not "${unknown}"`);
  if (allPages && pages?.length) throw new InputError('--all-pages measures every page, so it cannot go with --page');
  if (raise && !update) throw new InputError('--raise goes with --update');
  if (update && typeof budgets === 'object') throw new InputError('To update the budgets, give the path of their file');
}

async function measurePages(options: BudgetOptions, budgets: Budgets, baseline: Baseline, built: BuiltScript[]) {
  const { offline, onProgress } = options;
  const devices = [...new Set(options.devices?.length ? options.devices : DEVICES)];
  const site = await openTarget(options.target, options);
  try {
    const base = new URL(site.url);
    const visits = (await pathsToMeasure(options, budgets, base)).flatMap((path) =>
      devices.map((device) => ({ path, device, scroll: isScrolled(budgets, path) })),
    );
    const identify = createIdentify(base.origin, built);
    const executable = options.browser || process.env.CHROMIUM;
    const browser = await launchBrowser(executable, offline ? base : undefined, BROWSER_FLAGS);
    let done = 0;
    onProgress?.(done, visits.length);

    const pages = await visitInTabs(visits, async ({ path, device, scroll }) => {
      const before = earlierPage(baseline, { path, device })?.figures;
      const limits = limitsFor(budgets, path, device, before);
      const subject = { browser, url: new URL(path, base).href, device, identify };
      if (!isAddress(options.target)) await warmUp(subject);
      const load = await nameByOriginals(await measurePage(subject, limits, scroll), site.cache);
      const page = { path, device, limits, baseline: before, ...load };
      const unheld = sharesWithoutBaseline(budgets, page);
      if (unheld.length) page.warnings.push(`no baseline gives a figure to grow from for ${unheld.join(', ')}`);
      onProgress?.(++done, visits.length, page);
      return page;
    }).finally(() => browser.close());
    return { pages, browser: `Chromium ${browser.version()}` };
  } finally {
    await site.close();
  }
}

/**
 * Measures pages in Chromium, and holds them to their budgets. A broken budget is in the report; the promise rejects,
 * with an `InputError`, only when there is nothing to report.
 */
export async function budget(options: BudgetOptions): Promise<BudgetReport> {
  refuseBadOptions(options);
  const { target, update, raise } = options;
  const file = typeof options.budgets === 'string' ? options.budgets : BUDGETS_FILE_NAME;
  const isNew = !existsSync(file);
  const given = isNew && (update || options.budgets === undefined) ? {} : (options.budgets ?? file);
  let budgets = await readBudgets(given);
  const baseline = await readBaseline(options.baseline);
  const record = await readRecord(typeof given === 'string' ? recordBeside(file) : undefined);
  // The host is bundled into `dist/`.
  const built = await readBuiltScripts(fileURLToPath(new URL('.', import.meta.url)));

  const { pages, browser } = await measurePages(options, budgets, baseline, built);
  const scripts = filesOf(pages, built);
  let updated: BudgetReport['updated'];
  if (update) {
    const next = updateBudgets(budgets, pages, scripts, raise || isNew ? 'if broken' : 'never');
    if (!isDeepStrictEqual(budgets, next.budgets)) await writeBudgets(file, next.budgets);
    budgets = next.budgets;
    updated = { file, record: recordBeside(file), changes: next.changes };
    for (const page of pages) page.limits = limitsFor(budgets, page.path, page.device, page.baseline);
  }

  const fileLimits = fileLimitsFor(budgets, baseline.files);
  const files = scripts.map((script) => ({ ...script, limit: fileLimits[script.name] }));
  const earlier = { files: baseline.files, pages: [...baseline.pages, ...record.pages] };
  const failures = [
    ...judgeFiles(files, fileLimits, baseline),
    ...pages.flatMap((page) => judgePage(page, files, earlier)),
  ];
  if (update) await writeRecord(recordBeside(file), updateRecord(record, pages, failures));
  return { target, browser, passed: !failures.length, failures, files, pages, updated };
}
