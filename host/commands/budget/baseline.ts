import { z } from 'zod';
import { readInput } from './input';
import { formatNumber } from './metrics';
import type { ScriptFile } from './report';

/** An earlier run, against which a failure says what grew. A report is one. */
export interface Baseline {
  files: ScriptFile[];
  pages: { path: string; device: string; scripts: { name: string }[] }[];
}

const named = z.object({ name: z.string() });
const schema = z.object({
  files: z.array(named.extend({ gzipBytes: z.number(), modules: z.record(z.string(), z.number()).optional() })),
  pages: z.array(z.object({ path: z.string(), device: z.string(), scripts: z.array(named) })),
});

export const readBaseline = (input: string | Baseline = { files: [], pages: [] }): Promise<Baseline> =>
  readInput(input, schema, 'baseline');

type Sizes = Record<string, number>;

const PARTS_NAMED = 5;
const largest = (sizes: [string, number][]) => sizes.sort(([, a], [, b]) => b - a).slice(0, PARTS_NAMED);

/** The parts that grew, most first. */
export function grownParts(now: Sizes, before: Sizes | undefined): string[] {
  if (!before) return [];
  const changes = Object.entries(now).map(([name, bytes]): [string, number] => [name, bytes - (before[name] ?? 0)]);
  return largest(changes.filter(([, growth]) => growth > 0)).map(([name, growth]) =>
    name in before ? `${name} grew by ${formatNumber(growth)} B` : `${name} is new, at ${formatNumber(growth)} B`,
  );
}

/** What grew. Where nothing is known to have, the heaviest parts. */
export function explainSize(now: Sizes, before: Sizes | undefined): string[] {
  const grown = grownParts(now, before);
  return grown.length
    ? grown
    : largest(Object.entries(now)).map(([name, bytes]) => `${name} is ${formatNumber(bytes)} B`);
}
