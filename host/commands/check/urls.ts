import path from 'node:path';
import type { UrlVisitor } from '../../pages/references';
import { RUNTIME_PATH } from '../../pages/upgrade/runtime-files';
import type { FindTarget } from '../../site/targets';
import { resolveLocalUrl } from '../../site/urls';
import type { Note } from './report';

const BUILDERS_HOST =
  /^(?:https?:)?\/\/((?:[\w-]+\.)*(?:cdn-website|multiscreensite|dudasitebuilder|dudamobile|dudaone)\.com)(?:[/:]|$)/i;
const LOADABLE = /\.(avif|css|gif|ico|jpe?g|js|m3u8|mp4|pdf|png|svg|webm|webp|woff2?)$/i;
/** The exporter writes the first for a `url()` that names no file, and all its CSS names a picture of the editor's. */
const EXPORTERS_LEFTOVER = /^(Resources\/files$|editor\/nee\/)/;

/** Follows the URLs of one file, and changes none. */
export function urlChecker(file: string, findTarget: FindTarget, note: Note): UrlVisitor {
  return async (url, kind) => {
    const host = BUILDERS_HOST.exec(url.trim())?.[1];
    if (host && (kind === 'resource' || LOADABLE.test(url.replace(/[?#].*/, '')))) {
      note(
        'builder-cdn',
        host,
        "Copy these files into the site and change their URLs: they may go when the builder's account closes.",
      );
    }

    const local = kind === 'guess' ? undefined : resolveLocalUrl(url, file);
    if (!local || `/${local.path}`.startsWith(RUNTIME_PATH) || (await findTarget(local))) return url;
    if (EXPORTERS_LEFTOVER.test(local.path)) return url;
    if (kind !== 'resource') note('broken-link', `/${local.path}`, 'Add the page, or change the link.');
    else if (path.extname(local.path) === '.js')
      note('broken-script', `/${local.path}`, 'The file is missing. Add it, or remove its tag.');
    else note('missing-file', `/${local.path}`, 'Add the file, or remove the reference to it.');
    return url;
  };
}
