import type { OpenedSite } from '../../site/site';
import type { ServedWith } from './as-served';
import type { PageOptions } from './page';
import type { OptimizedPage } from './result';

/** Where an optimiser reads and keeps its files. */
export interface Folders {
  /** The folder that pages' URLs lead into. */
  root: string;
  /** What must not be read, should it lie in there. */
  withheld: string[];
  /** The config's patterns for what is not published. */
  exclude?: string[];
  cache: string;
}

/** So that an optimiser reads no more of a site than a visitor could. */
export const foldersOf = ({ files, dataFolder, config }: OpenedSite, cache: string): Folders => ({
  root: files.root,
  withheld: [dataFolder],
  exclude: config.exclude,
  cache,
});

export interface PageRequest extends PageOptions {
  html: string;
  /** The page's path from `root`, which its relative URLs start from. */
  path: string;
  /** Given where `root` holds a site's own files, and not a build of them. */
  servedWith?: ServedWith;
}

/** What a worker is sent. */
export type Job = Folders & PageRequest & { isBackground: boolean };

export interface JobResult {
  page: OptimizedPage;
  /** The hashes of the files that it was made from, by path. */
  inputs: Record<string, string>;
}
