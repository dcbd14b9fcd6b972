import path from 'node:path';
import { SEARCH_FILES } from '../../pages/addresses/search-files';
import type { UrlVisitor } from '../../pages/references';
import type { RemoteVisitor } from '../../pages/remote-files';
import { RUNTIME_PATH } from '../../pages/upgrade/runtime-files';
import { isBuildersTracker, isBuildersUrl } from '../../site/builders-hosts';
import { contentTypeOf } from '../../site/file-names';
import type { SiteFile } from '../../site/files';
import type { Redirects } from '../../site/redirects/redirects';
import { isRedirect } from '../../site/redirects/rule';
import type { FindTarget } from '../../site/targets';
import { resolveLocalUrl, rootUrl } from '../../site/urls';
import type { Note } from './report';

/**
 * The exporter writes the first for a `url()` that names no file. The rest are in the CSS of every site, for the editor,
 * the old lightbox, browsers long gone and a sample page, and are exported empty or not at all.
 */
const EXPORTERS_LEFTOVER =
  /^(Resources\/files$|editor\/nee\/|_dm\/.*\/photoswipe4\/)|\/(dm-(social-)?font\.svg|site_background_education-[\w-]+\.jpg)$/;
const NEEDS_CONTENT = /^(image|video|audio|font)\/|pdf$/;
const CDN_ADVICE =
  "porchlight localize copies these files into the site. They may go when the builder's account closes.";

/** Resellers serve the builder's files from a host of their own, at the same paths. */
const BUILDERS_FOLDER = '/dms3rep/multi/';
const RESELLERS_ADVICE = "This looks like a reseller's name for the builder's CDN. Run porchlight localize with --also";

export const remoteChecker =
  (note: Note): RemoteVisitor =>
  async (url) => {
    if (isBuildersUrl(url) || isBuildersTracker(url)) note('builder-cdn', url.host, CDN_ADVICE, url.href);
    else if (url.pathname.includes(BUILDERS_FOLDER))
      note('builder-cdn', url.host, `${RESELLERS_ADVICE} ${url.host}.`, url.href);
    return undefined;
  };

export interface Surroundings {
  findTarget: FindTarget;
  redirects: Redirects;
  /** What visitors would call a place in the site. */
  publicPathOf(sitePath: string): string;
  publicUrl?: string;
  onUsed(file: SiteFile): void;
}

/** Follows the URLs of one file within the site, and changes none. */
export function urlChecker(
  file: string,
  { findTarget, redirects, publicPathOf, publicUrl, onUsed }: Surroundings,
  note: Note,
): UrlVisitor {
  return async (url, kind) => {
    const local = resolveLocalUrl(url, file);
    if (!local || `/${local.path}`.startsWith(RUNTIME_PATH)) return url;
    if (EXPORTERS_LEFTOVER.test(local.path)) return url;
    const target = await findTarget(local);
    if (target) onUsed(target);
    if (target && !target.size && NEEDS_CONTENT.test(contentTypeOf(target.path) ?? ''))
      note('empty-file', `/${target.path}`, 'The file has no bytes. Export or copy it again.');
    if (target || kind === 'guess' || (publicUrl && Object.hasOwn(SEARCH_FILES, local.path))) return url;

    const subject = publicPathOf(local.path);
    const rule = redirects.match(rootUrl(subject.slice(1)), false)?.rule;
    if (rule && isRedirect(rule)) return url;
    if (kind !== 'resource') note('broken-link', subject, 'Add the page or a redirect, or change the link.');
    else if (path.extname(local.path) === '.js')
      note('broken-script', subject, 'The file is missing. Add it, or remove its tag.');
    else note('missing-file', subject, 'Add the file, or remove the reference to it.');
    return url;
  };
}
