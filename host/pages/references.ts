// Finds the URLs in pages and style sheets, for `build` to change and for `check` to follow.

import { resolveLocalUrl } from '../site/urls';
import { contentEndOf, contentOf, contentStartOf, type SourceDocument } from './html/document';
import { attribute, type Element, findFirst, matcherFor } from './html/query';

/**
 * `link`: somewhere a visitor goes. `redirect`: somewhere a script sends them. `resource`: something that the page
 * loads. `guess`: text that looks like a path.
 */
type ReferenceKind = 'link' | 'redirect' | 'resource' | 'guess';

/** Returns the URL to write in the place of `url`, which may be the same. */
export type UrlVisitor = (url: string, kind: ReferenceKind) => Promise<string>;

const RESOURCE_ATTRIBUTES = ['src', 'poster', 'data-src', 'data-image-url', 'data-background-image', 'secondary-image'];
export const BASE64_JSON_ATTRIBUTES = ['data-gallery-bg', 'data-video-bg', 'data-widget-config', 'data-editor'];
/** These hold a page's name on the builder's platform, which scripts compare and never load. */
const NOT_URLS = ['raw_url', 'value', 'alt', 'title', 'placeholder'];

const loadsItsHref = matcherFor('image, use, link:is([rel*=stylesheet], [rel*=icon], [rel*=preload])');

// Each pattern has two groups: what comes before the URL, and the URL.
const IN_CSS = /(url\(\s*["']|@import\s+["'])((?<=")[^"]*|(?<=')[^']*)|(url\(\s*)([^\s"')][^\s)]*)/gi;
const IN_SRCSET = /((?:^|,)\s*)([^\s,]\S*[^\s,])/g;
// After a `+`, a path is only the end of a URL.
const IN_CODE = /(?<!\+\s{0,9})(["'`])((?:(?:\.\.\/)+|\/(?!\/)|https?:\/\/)[^"'`\\\n<>]+)(?=\1)/g;

const IN_NAVIGATION =
  /(\blocation(?:(?:\.href)?\s*=|\.(?:assign|replace)\()\s*["'])([^"'\\\n<>]+)(?=["']\s*(?:[;)}]|$))/gm;
const IN_REFRESH = /(;\s*url\s*=\s*["']?)([^"']+)/gi;

export async function visitMatches(
  text: string,
  pattern: RegExp,
  kind: ReferenceKind,
  visit: UrlVisitor,
): Promise<string> {
  let result = '';
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    const [before = '', url = ''] = match.slice(1).filter((group) => group !== undefined);
    result += text.slice(end, match.index) + before + (await visit(url, kind));
    end = match.index + match[0].length;
  }
  return result + text.slice(end);
}

export const visitCss = (css: string, visit: UrlVisitor) => visitMatches(css, IN_CSS, 'resource', visit);

export const visitSrcset = (list: string, visit: UrlVisitor) => visitMatches(list, IN_SRCSET, 'resource', visit);

const visitCode = async (code: string, visit: UrlVisitor) =>
  visitMatches(await visitMatches(code, IN_NAVIGATION, 'redirect', visit), IN_CODE, 'guess', visit);

/** A `<base>` within the site, and the path that it makes the page's URLs start from. */
export function localBaseOf(document: SourceDocument, page: string): { element: Element; path: string } | undefined {
  const element = findFirst(document, 'base');
  const local = element && resolveLocalUrl(attribute(element, 'href') ?? '', page);
  return local && { element, path: local.path.replace(/(^|\/)$/, '$1index.html') };
}

/** Gives a script, or other loose text, with its URLs visited. */
type TextVisitor = (text: string) => Promise<string>;

async function visitAttribute(
  element: Element,
  name: string,
  value: string,
  visit: UrlVisitor,
  visitText?: TextVisitor,
): Promise<string> {
  if (name === 'style') return visitCss(value, visit);
  if (name.endsWith('srcset')) return visitSrcset(value, visit);
  if (RESOURCE_ATTRIBUTES.includes(name)) return visit(value, 'resource');
  if (element.tagName === 'base') return value;
  if (name === 'action' || name === 'formaction') return visit(value, 'link');
  if (name === 'content' && /refresh/i.test(attribute(element, 'http-equiv') ?? ''))
    return visitMatches(value, IN_REFRESH, 'link', visit);
  if (name === 'href') return visit(value, loadsItsHref(element) ? 'resource' : 'link');
  if (BASE64_JSON_ATTRIBUTES.includes(name)) {
    const json = Buffer.from(value, 'base64').toString();
    const visited = await (visitText?.(json) ?? visitMatches(json, IN_CODE, 'guess', visit));
    return visited === json ? value : Buffer.from(visited).toString('base64');
  }
  if (visitText) return visitText(value);
  if (NOT_URLS.includes(name)) return value;
  return /^(\.\.)?\//.test(value) ? visit(value, 'guess') : visitCode(value, visit);
}

/**
 * Visits every URL in a page, and records an edit wherever a different one comes back. `visitText` takes the place of
 * the search for paths in scripts and in attributes that need not hold a URL.
 */
export async function visitPage(document: SourceDocument, visit: UrlVisitor, visitText?: TextVisitor): Promise<void> {
  for (const element of document.elements) {
    for (const { name, prefix, value } of element.attrs) {
      const written = prefix ? `${prefix}:${name}` : name;
      const location = element.sourceCodeLocation?.attrs?.[written];
      const visited = location && value ? await visitAttribute(element, name, value, visit, visitText) : value;
      if (!location || visited === value) continue;
      // Not the `html` tag, which would respell the owner's apostrophes too.
      const escaped = visited.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
      document.edits.update(location.startOffset, location.endOffset, `${written}="${escaped}"`);
    }

    const isOurs = attribute(element, 'id')?.startsWith('porchlight-');
    if (isOurs || (element.tagName !== 'style' && element.tagName !== 'script')) continue;
    const content = contentOf(document, element);
    const visited = await (element.tagName === 'style'
      ? visitCss(content, visit)
      : (visitText?.(content) ?? visitCode(content, visit)));
    if (visited !== content) document.edits.update(contentStartOf(element), contentEndOf(element), visited);
  }
}
