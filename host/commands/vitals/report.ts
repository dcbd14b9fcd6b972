import type { Blame, Vital } from '../../../adapters/platform/vitals';
import type { Device } from '../../../core/types';

/** Google's. A figure up to the first is good, and one over the second is poor. */
export const THRESHOLDS: Record<Vital, [good: number, poor: number]> = {
  lcp: [2500, 4000],
  inp: [200, 500],
  cls: [0.1, 0.25],
};

export type Rating = 'good' | 'needs-improvement' | 'poor';

export interface VitalsFigure {
  /** The least of the visits' figures that three quarters of them do not exceed. Milliseconds, but for CLS. */
  p75: number;
  rating: Rating;
  /** How many visits had this figure. */
  visits: number;
  /** What was blamed most often by the visits that were not good, or by all of them if all were. */
  cause?: Blame & { visits: number };
}

export interface VitalsSummary extends Partial<Record<Vital, VitalsFigure>> {
  device: Device;
  visits: number;
  /** The parts of the runtime that failed, the commonest first. */
  failures: { name: string; visits: number }[];
}

export interface VitalsReport {
  /** The first and the last day that were asked for, in UTC. */
  from: string;
  to: string;
  visits: number;
  thresholds: typeof THRESHOLDS;
  /** The whole site. */
  devices: VitalsSummary[];
  /** The most visited first. */
  pages: (VitalsSummary & { page: string })[];
  /** The whole site, the earliest day first, with no causes. */
  days: (VitalsSummary & { day: string })[];
}

export function rate(vital: Vital, value: number): Rating {
  const [good, poor] = THRESHOLDS[vital];
  if (value <= good) return 'good';
  return value <= poor ? 'needs-improvement' : 'poor';
}
