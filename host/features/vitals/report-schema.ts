import { z } from 'zod';
import { LONGEST_NAME, MOST_FAILURES, type VisitReport } from '../../../adapters/platform/vitals';
import { printable } from '../../text/one-line';

const LONGEST_MILLISECONDS = 3_600_000;
const LARGEST_SHIFT = 1000;

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** A static copy has a file for each device in a page's folder. */
const pageOf = (path: string) =>
  printable(decoded(path.replace(/[?#].*/s, ''))).replace(/\/index(-(mobile|tablet|desktop))?\.html?$/, '/');

const name = z.string().transform((text) => printable(text.slice(0, LONGEST_NAME)));

function measurement(largest: number, decimals: number) {
  const value = z.number().min(0).max(largest);
  const rounded = value.transform((figure) => Number(figure.toFixed(decimals)));
  return z.object({ value: rounded, element: name.optional(), widget: name.optional() }).optional();
}

/** Unknown keys are dropped, so that a later release's pages can report to this host. */
const visit = z.object({
  page: z.string().startsWith('/').transform(pageOf),
  device: z.enum(['mobile', 'tablet', 'desktop']),
  navigation: z.enum(['load', 'swap', 'restore']).default('load'),
  lcp: measurement(LONGEST_MILLISECONDS, 0),
  inp: measurement(LONGEST_MILLISECONDS, 0),
  cls: measurement(LARGEST_SHIFT, 4),
  failures: z.array(name).max(MOST_FAILURES).default([]),
});

export const reportSchema = visit.extend({ replaces: visit.optional() }) satisfies z.ZodType<VisitReport>;
