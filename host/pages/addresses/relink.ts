import path from 'node:path';
import querystring from 'node:querystring';
import { foldName, type SiteFile } from '../../site/files';
import type { OpenedSite } from '../../site/site';
import type { FindTarget } from '../../site/targets';
import { resolveLocalUrl } from '../../site/urls';
import { replaceElement, type SourceDocument } from '../html/document';
import { localBaseOf, type UrlVisitor, visitPage } from '../references';
import { RUNTIME_PATH } from '../upgrade/runtime-files';
import { queryForOtherCopy } from './device-redirect';

/** How the URLs of a file are written in the place where it ends up. */
export interface Placement {
  findTarget: FindTarget;
  /** What links to a file should name. */
  targetOf(file: SiteFile): Promise<string>;
  urlOf(target: string): string;
  /** Whether a URL whose target has not moved can stay as it is. */
  stillWorks(url: string): boolean;
}

/** Points every URL of the file at `from` to a place that will answer. */
export function createRelinker(site: OpenedSite, from: string, placement: Placement): UrlVisitor {
  return async (url, kind) => {
    const local = resolveLocalUrl(url, from);
    if (!local) return url;
    const file = local.path.startsWith(RUNTIME_PATH.slice(1)) ? undefined : await placement.findTarget(local);
    // In code, `/about` may as well be a name to compare. Only a file's own path, or `../about/`, is taken for a URL.
    const isExact =
      [local.path, local.path + local.suffix].map(foldName).includes(foldName(file?.path ?? '')) &&
      path.extname(local.path);
    const isPagesFolder = file && url.startsWith('../') && /(^|\/)$/.test(local.path);
    if (kind === 'guess' && !isExact && !isPagesFolder) return url;
    const isInCode = kind === 'guess' || kind === 'redirect';
    const query = file && isInCode ? await queryForOtherCopy(site, from, local, file) : '';

    const target = file ? await placement.targetOf(file) : local.path;
    // Too many `..` stop at a server's root, but climb out of a sub-path.
    const climbsOut = path.posix.join(path.posix.dirname(from), url.trim()).startsWith('..');
    const isUnmoved = !file || (local.path === target && !climbsOut && !hasLooseAccents(url));
    return !query && isUnmoved && placement.stillWorks(url) ? url : placement.urlOf(target) + query + local.suffix;
  };
}

/** Files are written with composed accents, and a static host compares bytes. */
function hasLooseAccents(url: string): boolean {
  const decoded = querystring.unescape(url);
  return decoded !== decoded.normalize();
}

/** A `<base>` within the site is taken out, since each URL then says in full where it leads. */
export async function relinkPage(
  document: SourceDocument,
  from: string,
  relinkerFor: (from: string) => UrlVisitor,
): Promise<void> {
  const base = localBaseOf(document, from);
  if (base) replaceElement(document, base.element, '');
  await visitPage(document, relinkerFor(base?.path ?? from));
}
