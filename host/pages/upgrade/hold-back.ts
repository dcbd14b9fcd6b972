import { html, raw } from 'hono/html';
import { HELD, HELD_SRC, HELD_TYPE } from '../../../adapters/platform/held-back';
import type { Settings } from '../../../core/types';
import {
  contentEndOf,
  contentOf,
  contentStartOf,
  parseDocument,
  replaceElement,
  type SourceDocument,
  startOf,
} from '../html/document';
import { attribute, type Element, findAll, matcherFor } from '../html/query';
import { callsTracker, holdBackStatements } from './hold-back-code';
import {
  contactsThirdParty,
  isLibraryHost,
  isSavedTracker,
  namesTracker,
  serviceNameOf,
  thirdPartyOf,
} from './hold-back-hosts';

const RUNS = /^(|module|(text|application)\/(x-)?(java|ecma)script)$/i;
const HOLDS_PAGE_DATA = /\b(Parameters|rtCommonProps|customWidgetsFunctions)\s*(=|\[)/;
const CONNECTS_EARLY = /preconnect|dns-prefetch|prefetch|modulepreload/i;
const isInHtmlWidget = matcherFor('[data-element-type=html] *');
const isInVideoWidget = matcherFor(':is(.videobgwrapper, .youtubeExt) video');

function rewriteStartTag({ edits }: SourceDocument, element: Element, attributes: Element['attrs']) {
  const written = attributes.map(({ name, value }) => html` ${raw(name)}="${value}"`);
  edits.update(startOf(element), contentStartOf(element), `<${element.tagName}${written.join('')}>`);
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
  if (!RUNS.test(attribute(script, 'type')?.trim() ?? '') || id === 'porchlight-head') return;
  const url = attribute(script, 'src');
  if (url) {
    const host = thirdPartyOf(url, settings);
    if (!host || isLibraryHost(host)) return isSavedTracker(url) ? hold(document, script) : undefined;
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
  for (const name of ['src', 'data-src']) {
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

/** A picture too small to be seen is there to report the visit. */
function isTrackingPixel(image: Element, settings: Settings): boolean {
  const url = attribute(image, 'src') ?? '';
  const isUnseen = ['width', 'height'].every((name) => /^[01](px)?$/.test(attribute(image, name) ?? ''));
  return namesTracker(url, settings) || (isUnseen && !!thirdPartyOf(url, settings));
}

function connectsToThirdParty(link: Element, settings: Settings): boolean {
  const host = thirdPartyOf(attribute(link, 'href') ?? '', settings);
  const isHint = CONNECTS_EARLY.test(attribute(link, 'rel') ?? '') || attribute(link, 'as') === 'script';
  return isHint && !!host && !isLibraryHost(host);
}

/** In `opt-in` mode, keeps a page's trackers and embeds from loading until the visitor agrees. */
export function holdBackThirdParties(source: string, settings: Settings): string {
  if (settings.consent !== 'opt-in') return source;
  const document = parseDocument(source);
  const embeds = new Map<unknown, string>();
  for (const element of findAll(document, `:not([${HELD}])`)) {
    switch (element.tagName) {
      case 'script':
        holdScript(document, element, embeds, settings);
        break;
      case 'iframe':
      case 'embed':
        holdFrame(document, element, settings);
        break;
      case 'video':
      case 'audio':
        holdPlayer(document, element, settings);
        break;
      case 'img':
        if (isTrackingPixel(element, settings)) hold(document, element);
        break;
      case 'link':
        if (connectsToThirdParty(element, settings)) replaceElement(document, element, '');
        break;
      case 'noscript':
        // Without scripts nobody can be asked.
        if (namesTracker(contentOf(document, element), settings)) replaceElement(document, element, '');
    }
  }
  return document.edits.toString();
}
