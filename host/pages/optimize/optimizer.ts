// Hands pages to worker processes, and remembers what comes back.
import { availableParallelism } from 'node:os';
import { openFiles } from '../../site/files';
import { createWorkerPool } from '../worker-pool';
import { hashOf, type OptimizerCache, openCache } from './cache';
import type { Folders, JobResult, PageRequest } from './job';
import type { OptimizedPage } from './result';
import { findWithHash } from './source';
import { readCodeVersion } from './version';

export interface Optimizer {
  cache: OptimizerCache;
  /** How many pages it works on at once. */
  workers: number;
  /** The result of earlier work, if neither the page nor a file that it was made from has changed. */
  known(request: PageRequest): Promise<OptimizedPage | undefined>;
  /** A page that cannot be optimised comes back as it was, with the reason. */
  page(request: PageRequest): Promise<OptimizedPage>;
  close(): Promise<void>;
}

const WORKER = new URL('optimize-worker.js', import.meta.url);
/** Each takes up to 400 MB. */
const MOST_WORKERS = 8;
const workers = Math.min(availableParallelism(), MOST_WORKERS);
/** One for all the sites that a process serves. */
const backgroundPool = createWorkerPool(WORKER, workers);

/** With `isBackground`, the workers give way to a server's own work. */
export async function createOptimizer(folders: Folders, { isBackground = false } = {}): Promise<Optimizer> {
  const files = await openFiles(folders.root, folders.withheld, undefined, folders.exclude);
  const cache = openCache(folders.cache);
  const version = await readCodeVersion();
  const keyOf = (request: PageRequest) => ['page', version, { ...request, html: hashOf(request.html) }];
  const pool = isBackground ? backgroundPool : createWorkerPool(WORKER, workers);
  const life = new AbortController();

  async function known(request: PageRequest) {
    const result = await cache.read<JobResult>(keyOf(request));
    for (const [sitePath, hash] of Object.entries(result?.inputs ?? {})) {
      if (((await findWithHash(files, sitePath))?.hash ?? '') !== hash) return undefined;
    }
    return result?.page;
  }

  async function make(request: PageRequest): Promise<OptimizedPage> {
    try {
      const result = await pool.run<JobResult>({ ...folders, ...request, isBackground }, life.signal);
      await cache.write(keyOf(request), result, result.page.assets);
      return result.page;
    } catch (error) {
      const reason = `the optimiser failed: ${(error as Error).message}`;
      return { html: request.html, assets: [], skipped: [{ step: 'page', subject: request.path, reason }] };
    }
  }

  return {
    cache,
    workers,
    known,
    page: async (request) => (await known(request)) ?? make(request),
    async close() {
      life.abort(new Error('it has been closed'));
      if (!isBackground) await pool.close();
    },
  };
}
