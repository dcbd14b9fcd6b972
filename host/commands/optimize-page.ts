import { copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_DATA_FOLDER } from '../config/data-folder';
import { InputError } from '../errors';
import { createOptimizer } from '../pages/optimize/optimizer';
import { ASSETS_PATH, type OptimizedPage } from '../pages/optimize/result';
import { inMegabytes, LIMITS } from '../site/limits';
import { cacheFolderIn } from '../site/site';

export interface OptimizePageOptions {
  /** The page as it would be published, with the runtime's tag in it. */
  html: string;
  /** Its path from the site's root, which its relative URLs start from. Default `index.html`. */
  path?: string;
  /** The folder that holds the site's pictures, style sheets, fonts and scripts. It is only read. */
  site: string;
  /** The folder that is served at the site's root. New files go in `_porchlight/assets/` below it. */
  out: string;
  /** Where work is kept between calls. Default `.porchlight-data/optimized`. */
  cache?: string;
}

/** Optimises one page, for a platform to call when it publishes. The work is done in another process. */
export async function optimizePage(options: OptimizePageOptions): Promise<OptimizedPage> {
  const { html, site, out, cache = cacheFolderIn(DEFAULT_DATA_FOLDER) } = options;
  if (typeof html !== 'string' || !site || !out) throw new InputError('optimizePage needs html, site and out');
  if (html.length > LIMITS.pageBytes) throw new InputError(`The limit for a page is ${inMegabytes(LIMITS.pageBytes)}`);
  const optimizer = await createOptimizer({ root: site, withheld: [DEFAULT_DATA_FOLDER], cache });
  const pagePath = (options.path ?? '').replace(/^\/+/, '').replace(/(^|\/)$/, '$1index.html');
  const page = await optimizer
    .page({ html, path: pagePath, without: [], hasFixedPlace: false })
    .finally(optimizer.close);
  await mkdir(path.join(out, ASSETS_PATH), { recursive: true });
  for (const name of page.assets) await copyFile(optimizer.cache.locate(name), path.join(out, ASSETS_PATH, name));
  return page;
}
