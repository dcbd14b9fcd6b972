import path from 'node:path';
import type { PublicSite } from '../../pages/addresses/mend-head';
import type { Placement } from '../../pages/addresses/relink';
import type { SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { isFoldersPage, relativeUrl, rootUrl } from '../../site/urls';
import { linkTargetOf } from './output-paths';

export const ERROR_PAGE = '404.html';

/** Hosts show it at any depth, where only URLs from the root can work. */
export const isErrorPage = (to: string) => path.posix.basename(to) === ERROR_PAGE;

/** The path below its domain at which the copy will lie, with no slash at the end. */
export const basePathOf = (live?: PublicSite) => (live ? new URL(live.publicUrl).pathname.replace(/\/$/, '') : '');

export interface Placements extends Pick<Placement, 'findTarget' | 'targetOf'> {
  /** For a file that moves from one path to another. Its URLs become relative, so the copy works under any sub-path. */
  between(from: string, to: string): Placement;
}

export function createPlacements(site: OpenedSite, live?: PublicSite): Placements {
  const findTarget = createTargetFinder(site, (address) => live?.book.pageAt(address)?.file);
  const base = basePathOf(live);

  const targetOf = async (file: SiteFile) => live?.book.addressOf(file.path) ?? linkTargetOf(site, file);

  function between(from: string, to: string): Placement {
    const isFromRoot = (url: string) => url.trim().startsWith('/');
    if (isErrorPage(to)) {
      const urlOf = (target: string) => base + rootUrl(target);
      // In a copy that is built again, the base is there already.
      const stillWorks = (url: string) => url.trim().startsWith(`${base}/`);
      return { findTarget, targetOf, urlOf, stillWorks };
    }
    const depth = to.split('/').length - 1;
    const worksWithoutSlash = (url: string) => !isFoldersPage(to) || url.trim().startsWith('../'.repeat(depth));
    const staysPut = path.posix.dirname(from) === path.posix.dirname(to);
    return {
      findTarget,
      targetOf,
      urlOf: (target) => relativeUrl(target, to),
      stillWorks: (url) => staysPut && !isFromRoot(url) && worksWithoutSlash(url),
    };
  }

  return { findTarget, targetOf, between };
}
