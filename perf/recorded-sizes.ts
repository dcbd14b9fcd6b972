// Sizes are recorded only so that a run can print what has changed. They limit nothing.
import { formatNumber } from '../host/commands/budget/metrics';

/** Gzipped bytes by the name of a built file, or by a page's path and device. */
export type Sizes = Record<string, number>;

export function formatChange(bytes: number, recorded: number | undefined): string {
  if (recorded === undefined) return 'new';
  return bytes === recorded ? '' : `${bytes > recorded ? '+' : '-'}${formatNumber(Math.abs(bytes - recorded))}`;
}

/** What still `exists` but was not measured keeps its size. Sorted, so that the file changes only where sizes do. */
export function updateSizes(recorded: Sizes, measured: Sizes, exists: (name: string) => boolean): Sizes {
  const sizes = Object.entries({ ...recorded, ...measured }).filter(([name]) => exists(name));
  return Object.fromEntries(sizes.sort(([a], [b]) => (a < b ? -1 : 1)));
}
