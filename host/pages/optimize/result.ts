/** The parts of the work, each of which can be left out. */
export const STEPS = ['pictures', 'fonts', 'styles', 'scripts'] as const;
export type Step = (typeof STEPS)[number];

/** Where the files that the optimiser makes are published. Each is named by its content. */
export const ASSETS_PATH = '_porchlight/assets/';

/** Something that was left as it was. */
export interface Skipped {
  step: Step | 'page';
  /** A file's path in the site, or an address. */
  subject: string;
  reason: string;
}

/** Bytes of the files that a step replaced, and of what it put in their place. For styles and scripts they are after gzip. */
export type Savings = Record<Step, { before: number; after: number }>;

export interface OptimizedPage {
  html: string;
  /** The names of the files that it needs under `/_porchlight/assets/`. */
  assets: string[];
  skipped: Skipped[];
  /** Absent if the page was left as it was. */
  savings?: Savings;
}
