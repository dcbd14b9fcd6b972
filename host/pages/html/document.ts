import { html } from 'hono/html';
import MagicString from 'magic-string';
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import { InputError } from '../../errors';
import { LIMITS } from '../../site/limits';
import { attribute, type Element, findAll, findFirst } from './query';

/** A parsed page, and edits to its text. The tree is never written back, so whatever is not edited stays as it was. */
export interface SourceDocument {
  source: string;
  /** In document order. Elements that the parser implied, and that the text lacks, are left out. */
  elements: Element[];
  edits: MagicString;
  /** Where the doctype ends, or 0. */
  afterDoctype: number;
}

export function parseDocument(source: string): SourceDocument {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    // The parser's time grows with the square of the depth.
    onItemPush() {
      if (++depth > LIMITS.elementDepth)
        throw new InputError(`its elements nest more than ${LIMITS.elementDepth} deep`);
    },
    onItemPop: () => void depth--,
  };
  const root = parse<DefaultTreeAdapterTypes.DefaultTreeAdapterMap>(source, {
    sourceCodeLocationInfo: true,
    treeAdapter,
  });
  const elements = findAll(root, '*').filter((element) => element.sourceCodeLocation?.startTag);
  const doctype = root.childNodes.find((node) => node.nodeName === '#documentType');
  return {
    source,
    elements,
    edits: new MagicString(source),
    afterDoctype: doctype?.sourceCodeLocation?.endOffset ?? 0,
  };
}

/** Inside an `svg` that is left open, a tag with a familiar name means nothing, and may span the rest of the page. */
export const isHtml = (element: Element) => element.namespaceURI === 'http://www.w3.org/1999/xhtml';

export const startOf = (element: Element) => element.sourceCodeLocation?.startOffset ?? 0;
export const contentStartOf = (element: Element) => element.sourceCodeLocation?.startTag?.endOffset ?? 0;
export const endOf = (element: Element) =>
  Math.max(element.sourceCodeLocation?.endOffset ?? 0, contentStartOf(element));
export const contentEndOf = (element: Element) => element.sourceCodeLocation?.endTag?.startOffset ?? endOf(element);

/** What stands between an element's tags, exactly as written. */
export function contentOf({ source }: SourceDocument, element: Element): string {
  return source.slice(contentStartOf(element), contentEndOf(element));
}

/** Replaces an element, and keeps whatever has been inserted next to it. */
export function replaceElement({ edits }: SourceDocument, element: Element, markup: string): void {
  edits.update(startOf(element), endOf(element), markup);
}

export function setAttribute({ edits }: SourceDocument, element: Element, name: string, value: string): void {
  if (attribute(element, name) === value) return;
  const written = String(html`${name}="${value}"`);
  const location = element.sourceCodeLocation?.attrs?.[name];
  if (location) edits.update(location.startOffset, location.endOffset, written);
  else edits.appendLeft(startOf(element) + `<${element.tagName}`.length, ` ${written}`);
}

/** For a tag that we add: the page's own nonce, without which its content security policy would refuse the tag. */
export function nonceAttribute(document: SourceDocument) {
  const nonce = attribute(findFirst(document, 'script[nonce]:not([nonce=""])'), 'nonce');
  return nonce ? html` nonce="${nonce}"` : '';
}
