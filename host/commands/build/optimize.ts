import { readFile, writeFile } from 'node:fs/promises';
import pMap from 'p-map';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { ASSETS_PATH, type Skipped } from '../../pages/optimize/result';
import type { Output } from './output';

/** Something that the optimiser left as it was, on one page or on many. */
export interface SkippedOnPages extends Skipped {
  pages: number;
}

interface Job {
  output: Output;
  /** The paths of the pages that the output holds. */
  pages: string[];
  cache: string;
  onProgress?(pagesOptimized: number): void;
}

/** Netlify and Cloudflare Pages read this file. A site's own rules stay in it. */
async function writeHeaders(output: Output) {
  const own = output.has('_headers') ? await readFile(output.locate('_headers'), 'utf8') : '';
  const rule = `/${ASSETS_PATH}*\n  Cache-Control: public, max-age=31536000, immutable\n`;
  if (!own.includes(rule)) await writeFile(output.locate('_headers'), own ? `${own.trimEnd()}\n\n${rule}` : rule);
}

/** Optimises the pages of a finished copy, in place. */
export async function optimizeOutput({ output, pages, cache, onProgress }: Job): Promise<SkippedOnPages[]> {
  const optimizer = await createOptimizer({ root: output.locate(''), withheld: [], cache });
  const skipped = new Map<string, SkippedOnPages>();
  let done = 0;

  async function optimize(path: string) {
    const html = await readFile(output.locate(path), 'utf8');
    const page = await optimizer.page({ html, path, without: [], hasFixedPlace: path !== '404.html' });
    await writeFile(output.locate(path), page.html);
    for (const name of page.assets) await output.copy(ASSETS_PATH + name, optimizer.cache.locate(name));
    for (const entry of page.skipped) {
      const key = JSON.stringify(entry);
      skipped.set(key, { ...entry, pages: (skipped.get(key)?.pages ?? 0) + 1 });
    }
    onProgress?.(++done);
  }

  try {
    // One more than there are workers, so that none waits while a page is read or written.
    await pMap(pages, optimize, { concurrency: optimizer.workers + 1 });
  } finally {
    await optimizer.close();
  }
  await writeHeaders(output);
  await optimizer.cache.prune();
  return [...skipped].sort().map(([, entry]) => entry);
}
