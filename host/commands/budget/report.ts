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

export const FILE_KINDS = {
  html: 'HTML',
  css: 'CSS',
  script: 'Script',
  picture: 'Pictures',
  font: 'Fonts',
  media: 'Video and sound',
  other: 'Other',
} as const;
export type FileKind = keyof typeof FILE_KINDS;

export interface PageFile {
  /** As a script is named. Files that differ only in their query are added together. */
  name: string;
  kind: FileKind;
  /** Text is gzipped. */
  bytes: number;
  /** A script or a style in the page's HTML, whose bytes hold it too. */
  isInline?: boolean;
  /** The first paint waits for it. */
  isBlocking?: boolean;
  /** The largest paint waits for it. */
  delaysLargestPaint?: boolean;
}

/** How often each piece of code did something. */
export type Culprits = Record<string, number>;

export interface PageResult {
  path: string;
  device: BudgetDevice;
  /** A page that was not scrolled has no figures for scrolling or rest. */
  figures: Figures;
  limits: Limits;
  /** The same page's figures in the baseline. */
  baseline?: Figures;
  scripts: LoadedScript[];
  /** All that it fetched before any interaction, and its inline code, heaviest first. */
  files?: PageFile[];
  /** The first address that it asked of each other host. */
  thirdParties?: Record<string, string>;
  /** The element or the picture that is its largest paint. */
  largestPaint?: string;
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

/** A limit that `update` wrote. */
export interface LimitChange extends Pick<BudgetFailure, 'subject' | 'budget'> {
  /** Absent where the file had none. */
  from?: number;
  to: number;
}

export interface BudgetReport {
  target: string;
  browser: string;
  passed: boolean;
  failures: BudgetFailure[];
  /** Every script that any page fetched, heaviest first. */
  files: (ScriptFile & Pick<LoadedScript, 'owner'> & { limit?: number })[];
  pages: PageResult[];
  /** With `update`. `record` is the file that lists what each page fetched. */
  updated?: { file: string; record: string; changes: LimitChange[] };
}

export function tally(names: string[]): Culprits {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const titleOf = ({ path, device }: Pick<PageResult, 'path' | 'device'>): string => `${path} on a ${device}`;

const NAMES_LISTED = 3;

export function shortList(given: string[]): string {
  const names = [...new Set(given)];
  const more = names.length - NAMES_LISTED;
  return names.slice(0, NAMES_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
