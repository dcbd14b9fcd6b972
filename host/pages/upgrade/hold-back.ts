import { html, raw } from 'hono/html';
import { HELD, HELD_LIBRARY, HELD_SRC, HELD_TYPE } from '../../../adapters/platform/held-back';
import type { Settings } from '../../../core/types';
import {
  contentEndOf,
  contentOf,
  contentStartOf,
  isHtml,
  parseDocument,
  replaceElement,
  type SourceDocument,
  startOf,
} from '../html/document';
import { attribute, type Element, findAll, matcherFor } from '../html/query';
import { holdBackInCss, holdShownAddresses } from './hold-back-addresses';
import { callsTracker, holdBackStatements } from './hold-back-code';
import {
  contactsThirdParty,
  isLibraryHost,
  isSavedTracker,
  namesTracker,
  serviceNameOf,
  thirdPartyOf,
  withFileHostOf,
} from './hold-back-hosts';
import { runsAsCode } from './script-tags';

const HOLDS_PAGE_DATA = /\b(Parameters|rtCommonProps|customWidgetsFunctions)\s*(=|\[)/;
const CONNECTS_EARLY = /preconnect|dns-prefetch|prefetch|modulepreload/i;
const isInHtmlWidget = matcherFor('[data-element-type=html] *');
const isInVideoWidget = matcherFor(':is(.videobgwrapper, .youtubeExt) video');

function rewriteStartTag({ edits, source }: SourceDocument, element: Element, attributes: Element['attrs']) {
  const written = attributes.map(
    ({ prefix, name, value }) => html` ${raw(prefix ? `${prefix}:${name}` : name)}="${value}"`,
  );
  // In an `svg`, the slash is what ends the element.
  const end = source.startsWith('/>', contentStartOf(element) - 2) && !isHtml(element) ? '/>' : '>';
  edits.update(startOf(element), contentStartOf(element), `<${element.tagName}${written.join('')}${end}`);
}

/** Rewrites the start tag so that the browser neither fetches nor runs anything. */
function hold(document: SourceDocument, element: Element, service = '', sourceName = 'src') {
  const isScript = element.tagName === 'script';
  const renamed = new Map([[sourceName, HELD_SRC], ...(isScript ? [['type', HELD_TYPE] as const] : [])]);
  const attributes = element.attrs.map(({ name, value }) => ({ name: renamed.get(name) ?? name, value }));
  const marks = [...(isScript ? [{ name: 'type', value: 'text/plain' }] : []), { name: HELD, value: service }];
  rewriteStartTag(document, element, [...marks, ...attributes]);
}

/** `embeds` names the service of pasted embed code by its parent element, since its later scripts count on the first. */
function holdScript(document: SourceDocument, script: Element, embeds: Map<unknown, string>, settings: Settings) {
  const id = attribute(script, 'id') ?? '';
  if (!runsAsCode(attribute(script, 'type')) || id === 'porchlight-head') return;
  const url = attribute(script, 'src');
  if (url) {
    const host = thirdPartyOf(url, settings);
    if (!host) return isSavedTracker(url) ? hold(document, script) : undefined;
    if (isLibraryHost(host)) {
      script.attrs.push({ name: HELD_LIBRARY, value: '' });
      return hold(document, script);
    }
    const isEmbed = !namesTracker(url, settings) && isInHtmlWidget(script);
    if (isEmbed) embeds.set(script.parentNode, serviceNameOf(host));
    return hold(document, script, isEmbed ? serviceNameOf(host) : '');
  }
  const code = contentOf(document, script);
  if (HOLDS_PAGE_DATA.test(code)) {
    const held = holdBackStatements(code, settings);
    if (held !== code) document.edits.update(contentStartOf(script), contentEndOf(script), held);
  } else if (id.startsWith('d_track_') || contactsThirdParty(code, settings) || callsTracker(code)) {
    hold(document, script);
  } else if (embeds.has(script.parentNode)) {
    hold(document, script, embeds.get(script.parentNode));
  }
}

function holdFrame(document: SourceDocument, frame: Element, settings: Settings) {
  // Lazy loaders keep the address in `data-src`.
  for (const name of ['src', 'data-src', 'data']) {
    const url = attribute(frame, name) ?? '';
    const host = thirdPartyOf(url, settings);
    if (host) return hold(document, frame, namesTracker(url, settings) ? '' : serviceNameOf(host), name);
  }
}

/** The address moves to the player itself, since a browser does not look at a `source` again when it changes. */
function holdPlayer(document: SourceDocument, player: Element, settings: Settings) {
  const sources = findAll(player, '> source');
  const urls = [player, ...sources].flatMap((element) => attribute(element, 'src') || []);
  const host = urls.map((url) => thirdPartyOf(url, settings)).find(Boolean);
  if (!host) return;
  // The video widgets ask for consent themselves, and then read `data-src`.
  const hasWidget = isInVideoWidget(player);
  rewriteStartTag(document, player, [
    ...(hasWidget ? [] : [{ name: HELD, value: serviceNameOf(host) }]),
    { name: hasWidget ? 'data-src' : HELD_SRC, value: urls[0] as string },
    ...player.attrs.filter(({ name }) => name !== 'src' && name !== 'data-src'),
  ]);
  for (const source of sources) replaceElement(document, source, '');
}

function holdStyle(document: SourceDocument, style: Element, settings: Settings) {
  const css = contentOf(document, style);
  const held = holdBackInCss(css, settings);
  if (held !== css) document.edits.update(contentStartOf(style), contentEndOf(style), held);
}

function connectsToThirdParty(link: Element, settings: Settings): boolean {
  const host = thirdPartyOf(attribute(link, 'href') ?? '', settings);
  const isHint =
    CONNECTS_EARLY.test(attribute(link, 'rel') ?? '') || /^(script|fetch|font)$/.test(attribute(link, 'as') ?? '');
  return isHint && !!host;
}

/** In `opt-in` mode, keeps a page's third parties from loading until the visitor agrees. */
export function holdBackThirdParties(source: string, given: Settings): string {
  if (given.consent !== 'opt-in') return source;
  const settings = withFileHostOf(source, given);
  const document = parseDocument(source);
  const embeds = new Map<unknown, string>();
  for (const element of findAll(document, `:not([${HELD}])`)) {
    if (element.tagName === 'link' && connectsToThirdParty(element, settings)) {
      replaceElement(document, element, '');
      continue;
    }
    if (holdShownAddresses(element, settings)) rewriteStartTag(document, element, element.attrs);
    switch (element.tagName) {
      case 'script':
        holdScript(document, element, embeds, settings);
        break;
      case 'iframe':
      case 'embed':
      case 'object':
        holdFrame(document, element, settings);
        break;
      case 'video':
      case 'audio':
        holdPlayer(document, element, settings);
        break;
      case 'style':
        holdStyle(document, element, settings);
        break;
      case 'noscript': {
        // Without scripts nobody can be asked.
        const content = contentOf(document, element);
        if (holdBackThirdParties(content, settings) !== content) replaceElement(document, element, '');
      }
    }
  }
  return document.edits.toString();
}
