import { type Baseline, explainSize, grownParts } from './baseline';
import { exceeds, formatNumber, METRIC_NAMES, type Metric } from './metrics';
import { type BudgetFailure, type LoadedScript, type PageResult, type ScriptFile, titleOf } from './report';
import { countedIn } from './scripts';

const CULPRITS_NAMED = 5;

function failure(subject: string, budget: BudgetFailure['budget'], measured = 0, limit?: number | null) {
  if (limit == null || !exceeds(measured, limit)) return undefined;
  return { subject, budget, limit, measured, excess: Math.round((measured - limit) * 100) / 100 };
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
function earlierSizes(page: PageResult, { pages, files }: Baseline) {
  const earlier = pages.find(({ path, device }) => path === page.path && device === page.device);
  return earlier && sizesOf(files.filter((file) => earlier.scripts.some(({ name }) => name === file.name)));
}

function describeRounds(scripts: LoadedScript[]): string[] {
  const rounds = [...new Set(scripts.flatMap(({ round }) => round ?? []))].sort((a, b) => a - b);
  const namesIn = (round: number) => scripts.filter((script) => script.round === round).map(({ name }) => name);
  return rounds.map((round) => `round ${round}: ${namesIn(round).join(', ')}`);
}

function causesOf(metric: Metric, page: PageResult, files: ScriptFile[], baseline: Baseline): string[] {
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
