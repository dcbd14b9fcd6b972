import { readFile } from 'node:fs/promises';
import type { PublicSite } from '../../pages/addresses/mend-head';
import { hashOf, openCache } from '../../pages/optimize/cache';
import { readCodeVersion } from '../../pages/optimize/version';
import { isDeviceScript } from '../../pages/upgrade/start-up-script';
import type { SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import type { PageMove } from './page';

export type RememberPage = (file: SiteFile, move: PageMove, make: () => Promise<string>) => Promise<string>;

/** Keeps upgraded pages in the optimiser's cache, so that a build in which little has changed parses little. */
export async function rememberPages(site: OpenedSite, folder: string, live?: PublicSite): Promise<RememberPage> {
  const cache = openCache(folder);
  // Besides its own text, a page depends on which files exist, on their addresses, on the start-up scripts and on the config.
  const surroundings: unknown[] = [
    await readCodeVersion(),
    site.config,
    live?.book.revision,
    site.layout,
    site.layout?.homeAliasOf(site.layout.defaultLanguage),
  ];
  for await (const { path, location } of site.files.walk())
    surroundings.push(isDeviceScript(path) ? hashOf(await readFile(location)) : path);
  const shared = hashOf(JSON.stringify(surroundings));
  return async (file, move, make) =>
    cache.remember(['upgraded', shared, hashOf(await readFile(file.location)), move], make);
}
