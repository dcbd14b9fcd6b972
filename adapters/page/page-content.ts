import { all } from '../../core/helpers/dom';
import { webUrl } from '../../core/helpers/urls';
import type { Reply } from '../../core/types';
import { OWN_SCRIPT } from '../platform/late-scripts';
import { FULL_SHEET, ORIGINAL_SHEET } from '../platform/late-sheets';
import { WHEN_NEAR } from '../platform/lighter-pictures';
import { addressOfSheet, originalAddressOf } from './full-sheets';
import { mapSrcset } from './srcset';

/** Another page of the site, fetched to be shown in this one. */
export interface PageContent {
  /** Inert: nothing in it has loaded or run. */
  document: Document;
  /** In cascade order. A sheet that this page already has is left out. */
  styles: ({ css: string } | { href: string })[];
  /** Code that registers custom widgets. */
  widgetCode: string[];
  /** Custom widgets' strings, by widget id. */
  widgetStrings: Record<string, unknown>;
  /** A platform's reply as it came. Empty for an HTML page. */
  fields: Record<string, unknown>;
}

const STYLE_FIELDS = ['css', 'devicecss', 'customwidgetcss', 'additionalWidgetCss', 'pageFontSizeStyle', 'flexstyles'];
const SHEETS = `head style,[${FULL_SHEET}],link[rel=stylesheet],link[rel=preload][as=style]`;
const REGISTERS_WIDGET = /\bcustomWidgets(Functions|Strings)\s*\[[^\]]+\]\s*=[^=]/;

const parse = (html: string) => new DOMParser().parseFromString(html, 'text/html');

/** Call on a parsed page once it has been read. Chromium never frees one that holds a player with controls. */
export function releaseParsedPage(page: Document): void {
  for (const player of all('video,audio', page)) player.remove();
}

/** A field holds one text or a list of them, with or without its tag. */
function textsOf(field: unknown, tag: 'style' | 'script'): string[] {
  return [field]
    .flat()
    .filter((text): text is string => typeof text === 'string' && !!text.trim())
    .flatMap((text) => (/^\s*</.test(text) ? all(tag, parse(text)).map(({ innerHTML }) => innerHTML) : text));
}

/** Relative addresses were written for the other page's folder. */
function makeAddressesAbsolute(page: Document, base: string) {
  const absolute = (address: string) => {
    try {
      return /^(#|$)/.test(address) ? address : new URL(address, base).href;
    } catch {
      return address;
    }
  };
  const rewrite = (name: string, change: (value: string) => string) => {
    for (const element of all(`[${name}]`, page)) element.setAttribute(name, change(element.getAttribute(name) ?? ''));
  };
  for (const name of [
    'href',
    'src',
    'poster',
    `${WHEN_NEAR}-poster`,
    'data-src',
    'data-dm-image-path',
    FULL_SHEET,
    ORIGINAL_SHEET,
  ])
    rewrite(name, absolute);
  rewrite('srcset', (list) => mapSrcset(list, absolute));
  rewrite('style', (css) => css.replace(/(url\(["']?)([^"')]+)/g, (_, opening, url) => opening + absolute(url)));
}

function fromPage({ text, url }: Reply): PageContent {
  const page = parse(text);
  makeAddressesAbsolute(page, url);
  const identify = (sheet: Element) => webUrl(originalAddressOf(sheet)) ?? sheet.innerHTML;
  const known = new Set(all(SHEETS).map(identify));
  const styles = all(SHEETS, page).flatMap((sheet) => {
    const identity = identify(sheet);
    sheet.remove();
    if (known.has(identity)) return [];
    known.add(identity);
    const href = addressOfSheet(sheet);
    return href ? { href } : { css: identity };
  });
  const widgetCode = all(`script:not([type="text/plain"],${OWN_SCRIPT})`, page)
    .map(({ innerHTML }) => innerHTML)
    .filter((code) => REGISTERS_WIDGET.test(code));
  return { document: page, styles, widgetCode, widgetStrings: {}, fields: {} };
}

/** A platform answers with JSON, and an export with the whole page. */
export function readPageContent(reply: Reply): PageContent {
  if (!/^\s*\{/.test(reply.text)) return fromPage(reply);
  const fields: Record<string, unknown> = JSON.parse(reply.text);
  return {
    fields,
    document: parse(`<body>${fields.content ?? ''}`),
    styles: STYLE_FIELDS.flatMap((name) => textsOf(fields[name], 'style')).map((css) => ({ css })),
    widgetCode: textsOf(fields.customwidgetjs, 'script'),
    widgetStrings: Object.assign({}, ...[fields.customwidgetstrings].flat().filter((part) => typeof part === 'object')),
  };
}
