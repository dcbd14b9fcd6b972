import { type Baseline, earlierPage, explainSize, grownParts } from './baseline';
import { exceeds, formatNumber, METRIC_NAMES, type Metric, toThousandths } from './metrics';
import {
  type BudgetFailure,
  type LoadedScript,
  type PageFile,
  type PageResult,
  type ScriptFile,
  titleOf,
} from './report';
import { countedIn } from './scripts';
import { FILES_COUNTED } from './whole-page';

const CULPRITS_NAMED = 5;

function failure(subject: string, budget: BudgetFailure['budget'], measured = 0, limit?: number | null) {
  if (limit == null || !exceeds(measured, limit)) return undefined;
  return { subject, budget, limit, measured, excess: toThousandths(measured - limit) };
}

const modulesOf = (name: string, files: ScriptFile[]) => files.find((file) => file.name === name)?.modules;
const sizesOf = (files: ScriptFile[]) => Object.fromEntries(files.map(({ name, gzipBytes }) => [name, gzipBytes]));

export function judgeFiles(files: ScriptFile[], limits: Record<string, number>, baseline: Baseline): BudgetFailure[] {
  return files.flatMap(({ name, gzipBytes, modules = {} }) => {
    const broken = failure(name, 'gzipBytes', gzipBytes, limits[name]);
    return broken ? { ...broken, causes: explainSize(modules, modulesOf(name, baseline.files)) } : [];
  });
}

/** The scripts that the page fetched in the baseline, at the sizes that they had then. */
function earlierSizes(page: PageResult, baseline: Baseline) {
  const sizes = sizesOf(baseline.files);
  const scripts = earlierPage(baseline, page)?.scripts;
  return scripts && Object.fromEntries(scripts.map(({ name, gzipBytes }) => [name, gzipBytes ?? sizes[name] ?? 0]));
}

function bytesByName(files: PageFile[]) {
  const sizes = new Map<string, number>();
  for (const { name, bytes } of files) sizes.set(name, (sizes.get(name) ?? 0) + bytes);
  return Object.fromEntries(sizes);
}

/** Where the HTML counts, so does the code in it, which says more. */
function explainFiles(isCounted: (file: PageFile) => unknown, page: PageResult, baseline: Baseline): string[] {
  const hasHtml = page.files?.some((file) => file.kind === 'html' && isCounted(file));
  const sizesIn = (files: PageFile[]) =>
    bytesByName(files.filter((file) => isCounted(file) || (hasHtml && file.isInline)));
  const earlier = earlierPage(baseline, page)?.files;
  return explainSize(sizesIn(page.files ?? []), earlier && sizesIn(earlier));
}

/** The new ones. Where none is known to be, all of them. */
function explainHosts(page: PageResult, baseline: Baseline): string[] {
  const earlier = earlierPage(baseline, page)?.thirdParties;
  const hosts = Object.entries(page.thirdParties ?? {});
  const added = hosts.filter(([host]) => earlier && !Object.hasOwn(earlier, host));
  return added.length
    ? added.map(([host, address]) => `${host} is new, for ${address}`)
    : hosts.map(([host, address]) => `${host}, for ${address}`);
}

function describeRounds(scripts: LoadedScript[]): string[] {
  const rounds = [...new Set(scripts.flatMap(({ round }) => round ?? []))].sort((a, b) => a - b);
  const namesIn = (round: number) => scripts.filter((script) => script.round === round).map(({ name }) => name);
  return rounds.map((round) => `round ${round}: ${namesIn(round).join(', ')}`);
}

function causesOf(metric: Metric, page: PageResult, files: ScriptFile[], baseline: Baseline): string[] {
  const isCounted = FILES_COUNTED[metric];
  if (isCounted) return explainFiles(isCounted, page, baseline);
  if (metric === 'thirdPartyHosts') return explainHosts(page, baseline);
  if (metric === 'largestPaintMs') {
    const waitedFor = explainFiles((file) => file.delaysLargestPaint, page, baseline);
    return [`the largest paint is ${page.largestPaint ?? 'a blank screen'}`, ...waitedFor];
  }
  if (metric === 'requestDepth') return describeRounds(countedIn(metric, page.scripts));
  if (metric === 'scriptBytes' || metric === 'runtimeBytes' || metric === 'requests') {
    const scripts = countedIn(metric, page.scripts);
    const modulesThatGrew = scripts.flatMap(({ name }) =>
      grownParts(modulesOf(name, files) ?? {}, modulesOf(name, baseline.files))
        .slice(0, 1)
        .map((growth) => `in ${name}, ${growth}`),
    );
    return [
      ...explainSize(sizesOf(scripts), earlierSizes(page, baseline)),
      ...modulesThatGrew.slice(0, CULPRITS_NAMED),
    ];
  }
  return Object.entries(page.culprits[metric] ?? {})
    .sort(([, a], [, b]) => b - a)
    .slice(0, CULPRITS_NAMED)
    .map(([code, count]) => `${code}: ${formatNumber(count)}${metric === 'longFrames' ? ' ms' : ''}`);
}

export function judgePage(page: PageResult, files: ScriptFile[], baseline: Baseline): BudgetFailure[] {
  return METRIC_NAMES.flatMap((metric) => {
    const broken = failure(titleOf(page), metric, page.figures[metric], page.limits[metric]);
    return broken ? { ...broken, causes: causesOf(metric, page, files, baseline) } : [];
  });
}
