import type { Device } from '../../core/types';

export const VITALS_PATH = '/_porchlight/vitals';

/** Longer names of elements and widgets are cut. */
export const LONGEST_NAME = 80;
export const MOST_FAILURES = 10;

export const VITALS = ['lcp', 'inp', 'cls'] as const;
export type Vital = (typeof VITALS)[number];

export interface Blame {
  /** A short selector, such as `#hero img.photo`. */
  element?: string;
  /** The innermost widget around that element. */
  widget?: string;
}

export interface Measurement extends Blame {
  /** Whole milliseconds for LCP and INP. CLS has four decimals. */
  value: number;
}

/** One page, as one visitor met it. A figure is missing if the browser cannot measure it, or had nothing to measure. */
export interface Visit extends Partial<Record<Vital, Measurement>> {
  /** The address's path. */
  page: string;
  device: Device;
  /** `restore` is from the back/forward cache. */
  navigation: 'load' | 'swap' | 'restore';
  /** The names of the widgets, apps and services that logged an error. */
  failures: string[];
}

export interface VisitReport extends Visit {
  /** What was last reported of this visit, which has gone on since. It stands in for an identifier. */
  replaces?: Visit;
}
