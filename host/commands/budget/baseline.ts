import { z } from 'zod';
import { readInput } from './input';
import { type Figures, formatNumber } from './metrics';
import { FILE_KINDS, type FileKind, type PageResult, type ScriptFile } from './report';

/** An earlier run, against which a failure says what grew. A report is one. */
export interface Baseline {
  files: ScriptFile[];
  pages: EarlierPage[];
}

interface EarlierPage extends Pick<PageResult, 'path' | 'files' | 'thirdParties'> {
  device: string;
  scripts: { name: string; gzipBytes?: number }[];
  figures?: Figures;
}

const named = z.object({ name: z.string() });
const flag = z.boolean().optional();
const pageFile = named.extend({
  kind: z.enum(Object.keys(FILE_KINDS) as FileKind[]),
  bytes: z.number(),
  isInline: flag,
  isBlocking: flag,
  delaysLargestPaint: flag,
});
const schema = z.object({
  files: z.array(named.extend({ gzipBytes: z.number(), modules: z.record(z.string(), z.number()).optional() })),
  pages: z.array(
    z.object({
      path: z.string(),
      device: z.string(),
      scripts: z.array(named.extend({ gzipBytes: z.number().optional() })),
      figures: z.record(z.string(), z.number().optional()).optional(),
      files: z.array(pageFile).optional(),
      thirdParties: z.record(z.string(), z.string()).optional(),
    }),
  ),
});

export const readBaseline = (
  input: string | Baseline = { files: [], pages: [] },
  kind = 'baseline',
): Promise<Baseline> => readInput(input, schema, kind);

export const earlierPage = ({ pages }: Baseline, { path, device }: Pick<EarlierPage, 'path' | 'device'>) =>
  pages.find((page) => page.path === path && page.device === device);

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
