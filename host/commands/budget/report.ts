import type { BudgetDevice, Figures, Limits, Metric } from './metrics';

export interface ScriptFile {
  /** A chunk's name, or else the script's path, or its address on another origin. */
  name: string;
  gzipBytes: number;
  /** Minified bytes by source module, for the chunks of the installed build. */
  modules?: Record<string, number>;
}

export interface LoadedScript extends Omit<ScriptFile, 'modules'> {
  owner: 'runtime' | 'site' | 'jquery';
  /** The round trip that fetched it: 1 for what the page's markup names. Absent when a timer asked for it. */
  round?: number;
}

/** How often each piece of code did something. */
export type Culprits = Record<string, number>;

export interface PageResult {
  path: string;
  device: BudgetDevice;
  /** A page that was not scrolled has no figures for scrolling or rest. */
  figures: Figures;
  limits: Limits;
  scripts: LoadedScript[];
  culprits: Partial<Record<Metric, Culprits>>;
  /** The main thread's CPU time in each frame of the scroll, in milliseconds. */
  frameTimes?: { withRuntime: number[]; withoutRuntime: number[] };
  /** Reasons to doubt the figures. They break no budget. */
  warnings: string[];
}

export interface BudgetFailure {
  /** A script's name, or a page and its device. */
  subject: string;
  budget: Metric | 'gzipBytes';
  limit: number;
  measured: number;
  excess: number;
  /** What grew, or the code at fault. */
  causes: string[];
}

export interface BudgetReport {
  target: string;
  browser: string;
  passed: boolean;
  failures: BudgetFailure[];
  /** Every script that any page fetched, heaviest first. */
  files: (ScriptFile & Pick<LoadedScript, 'owner'> & { limit?: number })[];
  pages: PageResult[];
}

export function tally(names: string[]): Culprits {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const titleOf = ({ path, device }: Pick<PageResult, 'path' | 'device'>): string => `${path} on a ${device}`;
