import { readFile, rm, writeFile } from 'node:fs/promises';
import pMap from 'p-map';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { ASSETS_PATH, type OptimizedPage, type Skipped, STEPS, type Step } from '../../pages/optimize/result';
import type { Output } from '../output';
import { isErrorPage } from './placement';

/** Something that the optimiser left as it was, on one page or on many. */
export interface SkippedOnPages extends Skipped {
  pages: number;
}

/** Writes a page into the output, from its plain HTML, and gives what it wrote. */
export type Optimize = (path: string, plain: string, without: Step[]) => Promise<string>;

interface Job {
  output: Output;
  /** The paths of the pages that the output holds. */
  pages: string[];
  cache: string;
  onProgress?(pagesOptimized: number): void;
  /** Runs once every page is optimised, and may write some again. */
  revise?(optimize: Optimize): Promise<void>;
}

/** Netlify and Cloudflare Pages read this file. A site's own rules stay in it. */
async function writeHeaders(output: Output) {
  const own = output.has('_headers') ? await readFile(output.locate('_headers'), 'utf8') : '';
  const rule = `/${ASSETS_PATH}*\n  Cache-Control: public, max-age=31536000, immutable\n`;
  if (!own.includes(rule)) await writeFile(output.locate('_headers'), own ? `${own.trimEnd()}\n\n${rule}` : rule);
}

function countByPages(lists: Skipped[][]): SkippedOnPages[] {
  const skipped = new Map<string, SkippedOnPages>();
  for (const entry of lists.flat()) {
    const key = JSON.stringify(entry);
    skipped.set(key, { ...entry, pages: (skipped.get(key)?.pages ?? 0) + 1 });
  }
  return [...skipped].sort().map(([, entry]) => entry);
}

/** Optimises the pages of a finished copy, in place. */
export async function optimizeOutput({ output, pages, cache, onProgress, revise }: Job): Promise<SkippedOnPages[]> {
  const optimizer = await createOptimizer({ root: output.locate(''), withheld: [], cache });
  const results = new Map<string, Omit<OptimizedPage, 'html'>>();
  const copied = new Set<string>();
  let done = 0;

  const optimize: Optimize = async (path, plain, without) => {
    const { html, ...result } = STEPS.every((step) => without.includes(step))
      ? { html: plain, assets: [], skipped: [] }
      : await optimizer.page({ html: plain, path, without, hasFixedPlace: !isErrorPage(path) });
    for (const name of result.assets.filter((each) => !output.has(ASSETS_PATH + each))) {
      copied.add(name);
      await output.copy(ASSETS_PATH + name, optimizer.cache.locate(name));
    }
    await output.replace(path, html);
    results.set(path, result);
    return html;
  };

  async function optimizeInPlace(path: string) {
    await optimize(path, await readFile(output.locate(path), 'utf8'), []);
    onProgress?.(++done);
  }

  try {
    // One more than there are workers, so that none waits while a page is read or written.
    await pMap(pages, optimizeInPlace, { concurrency: optimizer.workers + 1 });
    await revise?.(optimize);
  } finally {
    await optimizer.close();
  }
  // What only a rejected version of a page had asked for.
  for (const { assets } of results.values()) for (const name of assets) copied.delete(name);
  for (const name of copied) await rm(output.locate(ASSETS_PATH + name));
  await writeHeaders(output);
  await optimizer.cache.prune();
  return countByPages([...results.values()].map(({ skipped }) => skipped));
}
