import { z } from 'zod';
import { readInput } from './input';
import { type BudgetDevice, DEFAULT_LIMITS, type Limits, METRIC_NAMES } from './metrics';

export interface PageBudget extends Partial<Limits> {
  /** Whether to scroll the page and watch it at rest. Default true. */
  scroll?: boolean;
  phone?: Partial<Limits>;
  desktop?: Partial<Limits>;
}

export interface Budgets {
  allPages?: PageBudget;
  /** The pages to measure, by path. What is set here wins over `allPages`. */
  pages?: Record<string, PageBudget>;
  /** Gzipped bytes by script name. */
  files?: Record<string, number>;
}

/** A misspelt key would otherwise leave its default in force, unnoticed. */
const objectOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys.join('", "')}" (the keys are ${Object.keys(shape).join(', ')})`
        : 'expected an object',
  });

const amount = (error: string) => z.number({ error }).nonnegative({ error });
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

/** The narrowest setting wins: a page's over all pages', and within each, a device's over both devices'. */
export function limitsFor({ allPages, pages }: Budgets, path: string, device: BudgetDevice): Limits {
  const layers = [pages?.[path]?.[device], pages?.[path], allPages?.[device], allPages, DEFAULT_LIMITS[device]];
  const narrowest = (metric: keyof Limits) => layers.find((layer) => layer?.[metric] !== undefined)?.[metric];
  return Object.fromEntries(METRIC_NAMES.map((metric) => [metric, narrowest(metric)])) as Limits;
}

export const isScrolled = ({ allPages, pages }: Budgets, path: string): boolean =>
  pages?.[path]?.scroll ?? allPages?.scroll ?? true;
