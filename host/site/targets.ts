import { createCache } from '../../core/helpers/cache';
import type { SiteFile } from './files';
import { findRoute } from './routes';
import type { OpenedSite } from './site';
import type { LocalUrl } from './urls';

const TARGETS_KEPT = 2000;

export type FindTarget = (url: LocalUrl) => Promise<SiteFile | undefined>;

/** Finds the file that the host would end up sending for a URL. Every page repeats the same menu, hence the cache. */
export function createTargetFinder(site: OpenedSite): FindTarget {
  const targets = createCache<SiteFile | undefined>(TARGETS_KEPT);

  async function follow(pathname: string, search = ''): Promise<SiteFile | undefined> {
    const route = await findRoute(site, pathname, 'desktop', search);
    return route && ('redirect' in route ? follow(`/${route.redirect.join('/')}/`) : route.file);
  }

  return ({ path, suffix }) => {
    const search = suffix.replace(/#.*/s, '');
    return targets.get(JSON.stringify([path, search]), () => follow(`/${path}`, search));
  };
}
