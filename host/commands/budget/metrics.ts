export const DEVICES = ['phone', 'desktop'] as const;
export type BudgetDevice = (typeof DEVICES)[number];

/** What a page's scripts are held to, by its key in a budgets file, with its heading in a table. */
const SCRIPT_METRICS = {
  scriptBytes: 'Script bytes',
  runtimeBytes: 'Runtime bytes',
  requests: 'Requests',
  requestDepth: 'Depth',
  leakedListeners: 'Leaks',
  forcedLayouts: 'Forced layouts',
  styleRecalcsPerFrame: 'Styles/frame',
  callbacksPerFrame: 'Calls/frame',
  longFrames: 'Long frames',
  timersAtRest: 'Timers',
} as const;

/** The same for the whole page. These have no default limit. */
const PAGE_METRICS = {
  totalBytes: 'Total bytes',
  htmlBytes: 'HTML bytes',
  cssBytes: 'CSS bytes',
  allScriptBytes: 'All script',
  pictureBytes: 'Picture bytes',
  fontBytes: 'Font bytes',
  mediaBytes: 'Media bytes',
  blockingBytes: 'Blocking bytes',
  thirdPartyHosts: 'Third parties',
  layoutShift: 'Layout shift',
  largestPaintMs: 'Largest paint',
} as const;

export const METRICS = { ...SCRIPT_METRICS, ...PAGE_METRICS };

type ScriptMetric = keyof typeof SCRIPT_METRICS;
export type Metric = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];
/** In the order in which reports show them. */
export const METRIC_GROUPS = [Object.keys(PAGE_METRICS), Object.keys(SCRIPT_METRICS)] as Metric[][];

/** `null` is no limit. */
export type Limits = Record<ScriptMetric, number | null> & Partial<Record<Metric, number | null>>;
export type Figures = Partial<Record<Metric, number>>;

const ON_ANY_DEVICE = {
  requests: 40,
  requestDepth: 6,
  leakedListeners: 0,
  forcedLayouts: 0,
  styleRecalcsPerFrame: 2,
  callbacksPerFrame: 8,
  longFrames: 0,
  timersAtRest: 0,
  ...Object.fromEntries(Object.keys(PAGE_METRICS).map((metric) => [metric, null])),
};

export const DEFAULT_LIMITS: Record<BudgetDevice, Limits> = {
  phone: { scriptBytes: 170_000, runtimeBytes: 40_000, ...ON_ANY_DEVICE },
  desktop: { scriptBytes: 240_000, runtimeBytes: 110_000, ...ON_ANY_DEVICE },
};

export const exceeds = (figure: number | undefined, limit: number | null | undefined): boolean =>
  (figure ?? 0) > (limit ?? Infinity);

/** No figure is finer than this. */
export const toThousandths = (figure: number): number => Math.round(figure * 1000) / 1000;

export const formatNumber = (figure: number): string => figure.toLocaleString('en-US', { maximumFractionDigits: 3 });

/** A key's name ends with its unit. */
export const formatAmount = (key: string, figure: number): string =>
  formatNumber(figure) + (key.endsWith('Bytes') ? ' B' : key.endsWith('Ms') ? ' ms' : '');
