// How a server keeps a page's third parties from loading until the runtime lets them through.

/** On a script, frame or picture. Its value is the name for a placeholder, or empty for one that gets none. */
export const HELD = 'data-porchlight-held';
/** In place of `src`. */
export const HELD_SRC = 'data-porchlight-src';
/** A script's own type, while its `type` is `text/plain`. */
export const HELD_TYPE = 'data-porchlight-type';
/** A global array of functions, for code that shares a script with what the page needs at once. */
export const HELD_CODE = 'porchlightHeld';

export function isAmongHosts(hostname: string, hosts: readonly string[] = []): boolean {
  return hosts.some((host) => `.${hostname}`.endsWith(`.${host}`));
}

/** On a held script that the page's other code may count on at once. */
export const HELD_LIBRARY = 'data-porchlight-library';
/** The script that `opt-in` mode puts first in a page, to hold back what other scripts ask for. */
export const GUARD_FILE = 'consent-guard.js';

/** The builder's file CDN, under its present name and its older one. */
export const isFileHost = (hostname: string) => /(^|\.)cdn-website\.com$|-cdn\.multiscreensite\.com$/.test(hostname);

// A picture, a font or a style sheet is held inside its own address, as the fragment of one that loads nothing.
// So the mark survives wherever the address is copied to, and works in CSS as it does in an attribute.
const BLANK_PICTURE = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7#held:';
const BLANK_SHEET = 'data:text/css,#held:';
const HELD_ADDRESS = /data:(?:image\/gif;base64,[\w/]+|text\/css,)#held:((?:https?:)?\/\/[^/\s"')]+)/gi;
const IN_CSS = /(@import\s*(?:url\(\s*)?["']?|url\(\s*["']?)((?:https?:)?\/\/[^/\s"')]+)/gi;
const IN_LIST = /(^\s*|,\s+|\d[wx],)((?:https?:)?\/\/[^/\s]+)/gi;
const NAMESPACE = /@namespace[^;]*$/;

/** Says whether an address belongs to a third party that has to wait. */
export type MustWait = (url: string) => boolean;

/** Attributes whose address the browser fetches for show, by the elements that they are on. */
export const SHOWN_ADDRESSES: [selector: string, names: string[]][] = [
  ['img,input,picture>source', ['src', 'srcset']],
  ['video', ['poster']],
  ['image,feImage', ['href', 'xlink:href']],
  ['body,table,td,th', ['background']],
  ['link:is([rel~=stylesheet],[rel*=icon],[rel~=preload],[rel~=manifest],:not([rel]))', ['href', 'imagesrcset']],
  ['[style]', ['style']],
];

export function holdInCss(css: string, mustWait: MustWait): string {
  return css.replace(IN_CSS, (whole, opening: string, url: string, at: number) =>
    mustWait(url) && !NAMESPACE.test(css.slice(Math.max(0, at - 40), at))
      ? opening + (opening.startsWith('@') ? BLANK_SHEET : BLANK_PICTURE) + url
      : whole,
  );
}

/** The value of one of `SHOWN_ADDRESSES`, with its third parties held. */
export function holdInAttribute(tagName: string, name: string, value: string, mustWait: MustWait): string {
  if (name === 'style') return holdInCss(value, mustWait);
  if (name.endsWith('srcset'))
    return value.replace(IN_LIST, (whole, gap, url) => (mustWait(url) ? gap + BLANK_PICTURE + url : whole));
  return mustWait(value) ? (tagName === 'link' ? BLANK_SHEET : BLANK_PICTURE) + value.trim() : value;
}

/** Gives back the addresses in a text that need wait no longer. */
export const releaseAddresses = (text: string, mustWait: MustWait) =>
  text.replace(HELD_ADDRESS, (whole, url) => (mustWait(url) ? whole : url));
