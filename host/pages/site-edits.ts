// The config's `replace` and `inject`: edits to the whole site that leave its files as they are.
import { html } from 'hono/html';
import type { Config } from '../config/schema';
import { contentEndOf, contentOf, contentStartOf, parseDocument, type SourceDocument } from './html/document';
import { type Element, findFirst } from './html/query';
import { BASE64_JSON_ATTRIBUTES } from './references';
import { snippetPosition } from './upgrade/head';

type Escape = (text: string) => string;
type Replace = (text: string, escapeNew: Escape) => string;

const INJECTED = /<!--porchlight:inject-->.*?<!--\/porchlight:inject-->/gs;
/** What scripts and style sheets know an element by, and no visitor reads. */
const NOT_TEXT = ['id', 'class', 'style', 'for', 'name', 'type', 'rel', 'src', 'srcset'];

const asIs: Escape = (text) => text;
const inMarkup: Escape = (text) => String(html`${text}`);
/** Safe between any of JavaScript's quotes, in JSON, and within a `script` element. */
const inCode: Escape = (text) =>
  text.replace(/["'`\\<$\p{Cc}\u2028\u2029]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

const ESCAPES_BY_EXTENSION: Record<string, Escape | undefined> = {
  '.js': inCode,
  '.json': inCode,
  '.rss': inMarkup,
  '.xml': inMarkup,
  '.txt': asIs,
};

/** One pass, so that no new text is replaced again. A space stands for any white space, as it does on the screen. */
function createReplacer(texts: Record<string, string>, onReplaced?: (old: string) => void): Replace {
  const olds = Object.keys(texts).sort((a, b) => b.length - a.length);
  const patternOf = (old: string) => old.replace(/[^\w\s\P{ASCII}]/gu, '\\$&').replace(/\s+/g, '(?:\\s|&nbsp;)+');
  const pattern = new RegExp(olds.map((old) => `(${patternOf(old)})`).join('|'), 'g');
  return (text, escapeNew) =>
    text.replace(pattern, (_, ...groups) => {
      const old = olds[groups.findIndex((group) => group !== undefined)] as string;
      onReplaced?.(old);
      return escapeNew(texts[old] as string);
    });
}

function replaceInAttribute(name: string, value: string, replace: Replace): string {
  if (NOT_TEXT.includes(name)) return value;
  if (!BASE64_JSON_ATTRIBUTES.includes(name))
    return replace(value, name.startsWith('on') || /^\s*[[{]/.test(value) ? inCode : asIs);
  const json = Buffer.from(value, 'base64').toString();
  const replaced = replace(json, inCode);
  return replaced === json ? value : Buffer.from(replaced).toString('base64');
}

function replaceInElement(document: SourceDocument, element: Element, replace: Replace) {
  for (const { name, value } of element.attrs) {
    const location = element.sourceCodeLocation?.attrs?.[name];
    const replaced = replaceInAttribute(name, value, replace);
    if (location && replaced !== value)
      document.edits.update(location.startOffset, location.endOffset, `${name}="${inMarkup(replaced)}"`);
  }
  if (element.tagName === 'style') return;
  if (['script', 'noscript', 'template', 'iframe'].includes(element.tagName)) {
    const content = contentOf(document, element);
    const replaced = replace(content, element.tagName === 'script' ? inCode : inMarkup);
    if (replaced !== content) document.edits.update(contentStartOf(element), contentEndOf(element), replaced);
    return;
  }
  replaceInText(document, element, replace);
}

function replaceInText(document: SourceDocument, parent: Element, replace: Replace) {
  for (const node of parent.childNodes) {
    const { startOffset = 0, endOffset = 0 } = node.sourceCodeLocation ?? {};
    if (!('value' in node) || endOffset <= startOffset) continue;
    const written = document.source.slice(startOffset, endOffset);
    // The parser joins the text on both sides of a stray tag, which has to stay.
    const spansTags = /<\/?[a-z]/i.test(written);
    const replaced = spansTags ? replace(written, inMarkup) : replace(node.value, asIs);
    if (replaced !== (spansTags ? written : node.value))
      document.edits.update(startOffset, endOffset, spansTags ? replaced : inMarkup(replaced));
  }
}

function inject(document: SourceDocument, { head, body }: NonNullable<Config['inject']>) {
  const endOf = (tag: string) => findFirst(document, tag)?.sourceCodeLocation?.endTag?.startOffset;
  const marked = (markup: string) => `<!--porchlight:inject-->${markup}<!--/porchlight:inject-->`;
  if (head) document.edits.appendLeft(endOf('head') ?? snippetPosition(document), marked(head));
  if (body) document.edits.appendLeft(endOf('body') ?? document.source.length, marked(body));
}

export interface SiteEdits {
  page(source: string): string;
  /** Nothing for a kind of file in which no text is replaced. */
  forExtension(extension: string): ((source: string) => string) | undefined;
}

export function createSiteEdits(
  config: Pick<Config, 'replace' | 'inject'>,
  onReplaced?: (old: string) => void,
): SiteEdits {
  const texts = config.replace ?? {};
  const replace = Object.keys(texts).length ? createReplacer(texts, onReplaced) : undefined;
  return {
    page(source) {
      if (!replace && !config.inject) return source;
      const document = parseDocument(config.inject ? source.replace(INJECTED, '') : source);
      if (replace) {
        for (const element of document.elements) replaceInElement(document, element, replace);
        // Text may stand directly in a body whose tag the page leaves out.
        const implied = new Set(document.elements.map(({ parentNode }) => parentNode));
        for (const parent of implied)
          if (parent && 'tagName' in parent && !parent.sourceCodeLocation?.startTag)
            replaceInText(document, parent, replace);
      }
      if (config.inject) inject(document, config.inject);
      return document.edits.toString();
    },
    forExtension(extension) {
      const escapeNew = ESCAPES_BY_EXTENSION[extension];
      return replace && escapeNew && ((source) => replace(source, escapeNew));
    },
  };
}
