import { createCache } from '../../core/helpers/cache';
import type { SiteFile } from './files';
import { followRoute } from './routes';
import type { OpenedSite } from './site';
import type { LocalUrl } from './urls';

const TARGETS_KEPT = 2000;

export type FindTarget = (url: LocalUrl) => Promise<SiteFile | undefined>;

/**
 * Finds the file that the host would end up sending for a URL. Every page repeats the same menu, hence the cache.
 * `pageAt` knows the pages whose address is not made from their file's name.
 */
export function createTargetFinder(site: OpenedSite, pageAt?: (address: string) => SiteFile | undefined): FindTarget {
  const targets = createCache<SiteFile | undefined>(TARGETS_KEPT);

  const follow = async (path: string, search: string) =>
    (await followRoute(site, `/${path}`, 'desktop', search))?.file ?? pageAt?.(path);

  return ({ path, suffix }) => {
    const search = suffix.replace(/#.*/s, '');
    return targets.get(JSON.stringify([path, search]), () => follow(path, search));
  };
}
