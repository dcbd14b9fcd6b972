import path from 'node:path';
import type { UrlVisitor } from '../../pages/references';
import { RUNTIME_PATH } from '../../pages/upgrade/runtime-files';
import type { OpenedSite } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { relativeUrl, resolveLocalUrl } from '../../site/urls';
import { queryForOtherCopy } from './device-redirect';
import { linkTargetOf } from './output-paths';

/** Gives the URLs of a file that moves from one path to another. */
export type Relink = (from: string, to: string) => UrlVisitor;

/** Makes every URL within the site relative, and points it at a file that a static host will have. */
export function createRelinker(site: OpenedSite): Relink {
  const findTarget = createTargetFinder(site);

  return (from, to) => async (url, kind) => {
    const local = resolveLocalUrl(url, from);
    if (!local) return url;
    const file = local.path.startsWith(RUNTIME_PATH.slice(1)) ? undefined : await findTarget(local);
    // In code, `/about` may as well be a name to compare. Only a file's exact path, or `../about/`, is taken for a URL.
    const isExact = [local.path, local.path + local.suffix].includes(file?.path ?? '') && path.extname(local.path);
    const isPagesFolder = file && url.startsWith('../') && /(^|\/)$/.test(local.path);
    if (kind === 'guess' && !isExact && !isPagesFolder) return url;
    const isInCode = kind === 'guess' || kind === 'redirect';
    const query = file && isInCode ? await queryForOtherCopy(site, from, local, file) : '';

    const target = file ? await linkTargetOf(site, file) : local.path;
    const staysPut = !url.trim().startsWith('/') && path.posix.dirname(from) === path.posix.dirname(to);
    // Too many `..` stop at a server's root, but climb out of a sub-path.
    const climbsOut = path.posix.join(path.posix.dirname(from), url.trim()).startsWith('..');
    const stillWorks = staysPut && !query && (!file || (local.path === target && !climbsOut));
    return stillWorks ? url : relativeUrl(target, to) + query + local.suffix;
  };
}
