import path from 'node:path';

/** A place in the site that a URL in one of its files names. */
export interface LocalUrl {
  /** Decoded, from the site's root, with no leading slash. A folder keeps its trailing one. */
  path: string;
  /** The query and the fragment, as written. */
  suffix: string;
}

/** Nothing for a URL with a scheme or a host, or one that names no path, such as `#top`. */
export function resolveLocalUrl(url: string, fromFile: string): LocalUrl | undefined {
  // A browser ignores control characters at the start of a URL, and tabs and line breaks anywhere in it.
  const [, written = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(url.replace(/^[\s\p{Cc}]+|[\t\n\r]/gu, '').trim()) ?? [];
  if (!written || /^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(written)) return undefined;
  const { pathname } = new URL(written, `http://site.invalid/${encodePath(fromFile)}`);
  try {
    return { path: decodeURIComponent(pathname.slice(1)).normalize(), suffix };
  } catch {
    // A stray percent sign names no file that a host would serve.
    return undefined;
  }
}

/** Also escapes what would end an unquoted `url(…)`, a quoted one or a `srcset` item. */
function encodePath(sitePath: string): string {
  return encodeURI(sitePath).replace(
    /[#?:,'()]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export const rootUrl = (target: string) => `/${encodePath(target)}`;

/** Whether a path that a site or its config gives can name a file within the output, on any system. */
export const isWritablePath = (sitePath: string) => !/(^|\/)[./]|[\\:*?"<>|#\p{Cc}]|[^/]{200}/u.test(sitePath);

/** A page below the root that a static host may show at its folder's address, with or without the slash. */
export const isFoldersPage = (sitePath: string) => /\/index(-(desktop|tablet|mobile))?\.html$/.test(sitePath);

/** How a file refers to a place in the same site, wherever the site is put. */
export function relativeUrl(target: string, fromFile: string): string {
  // By way of the root, which is the same place from `/fr/about/` and from `/fr/about`.
  if (isFoldersPage(fromFile)) return '../'.repeat(fromFile.split('/').length - 1) + encodePath(target);
  const from = path.posix.dirname(`/${fromFile}`);
  const folder = path.posix.relative(from, `/${target.slice(0, target.lastIndexOf('/') + 1)}`);
  return encodePath(`${folder || '.'}/${target.slice(target.lastIndexOf('/') + 1)}`);
}
