import { z } from 'zod';
import { readInput } from './input';
import {
  type BudgetDevice,
  DEFAULT_LIMITS,
  type Figures,
  type Limits,
  METRIC_NAMES,
  type Metric,
  toThousandths,
} from './metrics';
import type { PageResult, ScriptFile } from './report';

/** Read from the current folder when no other is named. */
export const BUDGETS_FILE_NAME = 'porchlight.budgets.json';

/** How much a figure may grow over the baseline's, as in `+5%`. */
export type Growth = `${string}%`;
type Settings = Partial<Record<Metric, number | Growth | null>>;

export interface PageBudget extends Settings {
  /** Whether to scroll the page and watch it at rest. Default true. */
  scroll?: boolean;
  phone?: Settings;
  desktop?: Settings;
}

export interface Budgets {
  allPages?: PageBudget;
  /** The pages to measure, by path. What is set here wins over `allPages`. */
  pages?: Record<string, PageBudget>;
  /** Gzipped bytes by script name. */
  files?: Record<string, number | Growth>;
}

/** A misspelt key would otherwise leave its default in force, unnoticed. */
const objectOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys.join('", "')}" (the keys are ${Object.keys(shape).join(', ')})`
        : 'expected an object',
  });

const GROWTH = /^\+?\d+(\.\d+)?\s?%$/;
const amount = (error: string) =>
  z.custom<number | Growth>(
    (value) => (typeof value === 'string' ? GROWTH.test(value) : Number.isFinite(value) && Number(value) >= 0),
    { error: `${error}, or a share of growth such as "+5%"` },
  );
const limit = amount('expected a number from 0 up, or null for no limit').nullable().optional();
const limits = Object.fromEntries(METRIC_NAMES.map((metric) => [metric, limit]));

const page = objectOf({
  ...limits,
  scroll: z.boolean({ error: 'expected true or false' }).optional(),
  phone: objectOf(limits).optional(),
  desktop: objectOf(limits).optional(),
});

const schema = objectOf({
  allPages: page.optional(),
  pages: z
    .record(z.string().startsWith('/'), page, {
      error: ({ code }) =>
        code === 'invalid_key' ? 'a path starts with /' : 'expected an object with a key for each path',
    })
    .optional(),
  files: z.record(z.string(), amount('expected a number of bytes')).optional(),
});

export const readBudgets = (input: string | Budgets = {}): Promise<Budgets> => readInput(input, schema, 'budgets');

/** What the file says of one key, the narrowest first: a page's before all pages', and a device's before both devices'. */
export function settingsFor({ allPages, pages }: Budgets, path: string, device: BudgetDevice, metric: Metric) {
  const layers = [pages?.[path]?.[device], pages?.[path], allPages?.[device], allPages];
  return layers.map((layer) => layer?.[metric]).filter((setting) => setting !== undefined);
}

/** Undefined for a share of growth with nothing to grow from. */
function resolve<Plain extends number | null>(setting: Plain | Growth, before: number | undefined) {
  if (typeof setting !== 'string') return setting;
  if (before === undefined) return undefined;
  const limit = toThousandths(before * (1 + Number.parseFloat(setting) / 100));
  return before >= 100 ? Math.floor(limit) : limit;
}

/** The narrowest setting wins. A share of growth gives way to the next where `before` lacks its figure. */
export function limitsFor(budgets: Budgets, path: string, device: BudgetDevice, before: Figures = {}): Limits {
  const limitOf = (metric: Metric) =>
    [...settingsFor(budgets, path, device, metric), DEFAULT_LIMITS[device][metric] ?? null]
      .map((setting) => resolve(setting, before[metric]))
      .find((limit) => limit !== undefined);
  return Object.fromEntries(METRIC_NAMES.map((metric) => [metric, limitOf(metric)])) as Limits;
}

/** The keys whose share of growth limits nothing, though they were measured. */
export const sharesWithoutBaseline = (budgets: Budgets, { path, device, figures, baseline }: PageResult): Metric[] =>
  METRIC_NAMES.filter((metric) => figures[metric] !== undefined && baseline?.[metric] === undefined).filter(
    (metric) => typeof settingsFor(budgets, path, device, metric)[0] === 'string',
  );

export function fileLimitsFor({ files = {} }: Budgets, before: ScriptFile[]): Record<string, number> {
  const limits = Object.entries(files).map(([name, setting]) => [
    name,
    resolve(setting, before.find((file) => file.name === name)?.gzipBytes),
  ]);
  return Object.fromEntries(limits.filter(([, limit]) => limit !== undefined));
}

export const isScrolled = ({ allPages, pages }: Budgets, path: string): boolean =>
  pages?.[path]?.scroll ?? allPages?.scroll ?? true;
