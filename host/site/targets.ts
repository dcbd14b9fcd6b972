import { createCache } from '../../core/helpers/cache';
import type { SiteFile } from './files';
import { findRoute } from './routes';
import type { OpenedSite } from './site';

const TARGETS_KEPT = 2000;

export type FindTarget = (sitePath: string) => Promise<SiteFile | undefined>;

/** Finds the file that the host would end up sending for a path. Every page repeats the same menu, hence the cache. */
export function createTargetFinder(site: OpenedSite): FindTarget {
  const targets = createCache<SiteFile | undefined>(TARGETS_KEPT);

  async function follow(pathname: string): Promise<SiteFile | undefined> {
    const route = await findRoute(site, pathname, 'desktop');
    return route && ('redirect' in route ? follow(`/${route.redirect.join('/')}/`) : route.file);
  }

  return (sitePath) => targets.get(sitePath, () => follow(`/${sitePath}`));
}
