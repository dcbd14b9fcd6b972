// What a page's HTML says of its own code, as the server sent it.
import { ORIGINAL_SHEET } from '../../../adapters/platform/late-sheets';
import { contentOf, parseDocument } from '../../pages/html/document';
import { attribute, type Element, findAll, matcherFor } from '../../pages/html/query';
import { oneLine } from '../../text/one-line';
import type { PageFile } from './report';
import { gzipSize } from './scripts';

export interface Markup {
  inlineCode: PageFile[];
  /** The addresses of the style sheets and scripts that the browser waits for, before anything that it could draw. */
  blocking: Set<string>;
  /** The addresses of the style sheets that the page is drawn without, until they come. */
  lateSheets: Set<string>;
}

export const NO_MARKUP: Markup = { inlineCode: [], blocking: new Set(), lateSheets: new Set() };

const CLASSIC = ':not([type]), [type=""], [type*=javascript i]';
const INLINE_CODE = `script:not([src]):is(${CLASSIC}, [type=module i]), style`;
const BLOCKING_SCRIPT = `script[src]:is(${CLASSIC}):not([async], [defer], [nomodule]), script[src][blocking=render i]`;
const LATE_SHEET = 'link[rel~=preload i][as=style i], link[rel~=stylesheet i][media=print i]';
const BLOCKING_SHEET = 'link[rel~=stylesheet i]:not([media=print i], [rel~=alternate i])';
const CHARACTERS_QUOTED = 40;

const isPicture = matcherFor('img, svg, video, canvas');
const hasWords = ({ childNodes }: Element) => childNodes.some((node) => 'value' in node && node.value.trim());
const isUnseen = matcherFor('script, style, noscript, title, iframe');
const isDrawn = (element: Element) => isPicture(element) || (hasWords(element) && !isUnseen(element));

export function readMarkup(html: string, url: string): Markup {
  const document = parseDocument(html);
  const baseHref = attribute(findAll(document, 'base[href]')[0], 'href') ?? '';
  const resolve = (href: string, base: string) => URL.parse(href, base)?.href ?? base;
  const addressesOf = (selector: string, elements = document.elements) =>
    findAll({ elements }, selector).map((element) =>
      resolve(attribute(element, 'href') ?? attribute(element, 'src') ?? '', resolve(baseHref, url)),
    );

  /** Not by its line, which any edit above it would change. */
  function inlineFile(element: Element): PageFile[] {
    const code = contentOf(document, element).trim();
    const id = attribute(element, 'id');
    const label = id ? `#${id}` : `"${oneLine(code.slice(0, 400)).slice(0, CHARACTERS_QUOTED)}"`;
    const kind = element.tagName === 'style' ? 'css' : 'script';
    const sheet = attribute(element, ORIGINAL_SHEET)?.replace(/[?#].*/s, '');
    const name = `the inline ${element.tagName} ${sheet ? `from ${sheet}` : label}`;
    return code ? [{ name, kind, bytes: gzipSize(Buffer.from(code)), isInline: true }] : [];
  }

  const firstDrawn = document.elements.findIndex(isDrawn);
  const ahead = firstDrawn < 0 ? document.elements : document.elements.slice(0, firstDrawn);
  const awaitedSheets = addressesOf(BLOCKING_SHEET);
  return {
    inlineCode: findAll(document, INLINE_CODE).flatMap(inlineFile),
    blocking: new Set(addressesOf(`${BLOCKING_SHEET}, ${BLOCKING_SCRIPT}`, ahead)),
    lateSheets: new Set(addressesOf(LATE_SHEET).filter((address) => !awaitedSheets.includes(address))),
  };
}
