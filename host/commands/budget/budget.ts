import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import pMap from 'p-map';
import { InputError } from '../../errors';
import { launchBrowser } from '../browser/launch';
import { type Baseline, readBaseline } from './baseline';
import { type Budgets, isScrolled, limitsFor, readBudgets } from './budgets';
import { judgeFiles, judgePage } from './judge';
import { measurePage } from './measure-page';
import { type BudgetDevice, DEVICES } from './metrics';
import type { BudgetReport, PageResult } from './report';
import { type BuiltScript, createIdentify, readBuiltScripts } from './scripts';
import { openTarget } from './target';

export interface BudgetOptions {
  /** An http or https address, or a site's folder or zip. */
  target: string;
  /** The budgets, or the path of their file. What they leave out has a default. */
  budgets?: string | Budgets;
  /** An earlier report, or the path of its JSON. With one, a failure says what grew. */
  baseline?: string | Baseline;
  /** Paths on the target. Default: the pages in the budgets, or else the target's own. */
  pages?: string[];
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

function pathsToMeasure(asked: string[] | undefined, budgets: Budgets, base: URL): string[] {
  const paths = asked?.length ? asked : Object.keys(budgets.pages ?? {});
  const stray = paths.find((path) => !/^\/(?![/\\])/.test(path));
  if (stray !== undefined) throw new InputError(`A page is a path that starts with one /, which "${stray}" is not`);
  return paths.length ? [...new Set(paths)] : [base.pathname + base.search];
}

function filesOf(pages: PageResult[], built: BuiltScript[], { files: limits }: Budgets): BudgetReport['files'] {
  const lightestFirst = pages.flatMap(({ scripts }) => scripts).sort((a, b) => a.gzipBytes - b.gzipBytes);
  const byName = new Map(lightestFirst.map((script) => [script.name, script]));
  return [...byName.values()]
    .sort((a, b) => b.gzipBytes - a.gzipBytes)
    .map(({ name, owner, gzipBytes }) => {
      // A live site may run another version, whose modules are not known here.
      const modules = built.find((file) => file.name === name && file.gzipBytes === gzipBytes)?.modules;
      return { name, owner, gzipBytes, limit: limits?.[name], modules };
    });
}

/**
 * Measures pages in Chromium, and holds them to their budgets. A broken budget is in the report; the promise rejects,
 * with an `InputError`, only when there is nothing to report.
 */
export async function budget(options: BudgetOptions): Promise<BudgetReport> {
  const { target, offline = false, onProgress } = options;
  const devices = [...new Set(options.devices?.length ? options.devices : DEVICES)];
  const unknown = devices.find((device) => !DEVICES.includes(device));
  if (unknown !== undefined) throw new InputError(`The devices are ${DEVICES.join(' and ')}, not "${unknown}"`);
  const budgets = await readBudgets(options.budgets);
  const baseline = await readBaseline(options.baseline);
  // The host is bundled into `dist/`.
  const built = await readBuiltScripts(fileURLToPath(new URL('.', import.meta.url)));

  const site = await openTarget(target, options.config);
  try {
    const base = new URL(site.url);
    const paths = pathsToMeasure(options.pages, budgets, base);
    const visits = paths.flatMap((path) =>
      devices.map((device) => ({ path, device, scroll: isScrolled(budgets, path) })),
    );
    const identify = createIdentify(base.origin, built);
    const browser = await launchBrowser(options.browser || process.env.CHROMIUM, offline ? base : undefined);
    let done = 0;
    onProgress?.(done, visits.length);

    const pages = await visitInTabs(visits, async ({ path, device, scroll }) => {
      const limits = limitsFor(budgets, path, device);
      const subject = { browser, url: new URL(path, base).href, device, identify };
      const page = { path, device, limits, ...(await measurePage(subject, limits, scroll)) };
      onProgress?.(++done, visits.length, page);
      return page;
    }).finally(() => browser.close());

    const files = filesOf(pages, built, budgets);
    const failures = [
      ...judgeFiles(files, budgets.files ?? {}, baseline),
      ...pages.flatMap((page) => judgePage(page, files, baseline)),
    ];
    return { target, browser: `Chromium ${browser.version()}`, passed: !failures.length, failures, files, pages };
  } finally {
    await site.close();
  }
}
