export const DEVICES = ['phone', 'desktop'] as const;
export type BudgetDevice = (typeof DEVICES)[number];

/** What a page is held to, by its key in a budgets file, with its heading in a table. */
export const METRICS = {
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

export type Metric = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** `null` is no limit. */
export type Limits = Record<Metric, number | null>;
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
};

export const DEFAULT_LIMITS: Record<BudgetDevice, Limits> = {
  phone: { scriptBytes: 170_000, runtimeBytes: 40_000, ...ON_ANY_DEVICE },
  desktop: { scriptBytes: 240_000, runtimeBytes: 110_000, ...ON_ANY_DEVICE },
};

export const exceeds = (figure: number | undefined, limit: number | null | undefined): boolean =>
  (figure ?? 0) > (limit ?? Infinity);

export const formatNumber = (figure: number): string => figure.toLocaleString('en-US', { maximumFractionDigits: 2 });
