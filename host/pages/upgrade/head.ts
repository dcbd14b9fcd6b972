import type { Settings } from '../../../core/types';
import { languageOfPage } from '../../text/translations';
import {
  contentOf,
  contentStartOf,
  endOf,
  isHtml,
  nonceAttribute,
  replaceElement,
  type SourceDocument,
} from '../html/document';
import { attribute, type Element, findAll, findFirst } from '../html/query';
import { ownScript, type RuntimeFiles } from './runtime-files';

const UTF_8 = '<meta charset="utf-8">';
const EARLIER_SCRIPTS =
  '#porchlight-config, #porchlight-head, #porchlight-guard, #porchlight-device, #porchlight-strings';

function declaredCharset(element: Element): string | undefined {
  const isContentType = attribute(element, 'http-equiv')?.toLowerCase() === 'content-type';
  return isContentType
    ? /charset\s*=\s*([\w-]+)/i.exec(attribute(element, 'content') ?? '')?.[1]
    : attribute(element, 'charset');
}

/** Every page goes out as UTF-8, whatever it was saved in. */
export function correctCharset(document: SourceDocument) {
  for (const element of findAll(document, 'meta')) {
    const charset = declaredCharset(element);
    if (charset !== undefined && !/^utf-?8$/i.test(charset)) replaceElement(document, element, UTF_8);
  }
}

/** As early as can be, but after the charset, which counts only within the first kilobyte. */
export function snippetPosition(document: SourceDocument): number {
  const charset = findAll(document, 'head > meta').find(declaredCharset);
  if (charset) return endOf(charset);
  const parent = findAll(document, 'head, html').findLast(isHtml);
  return parent ? contentStartOf(parent) : document.afterDoctype;
}

export function declareCharset(document: SourceDocument) {
  if (!findAll(document, 'meta').some(declaredCharset)) document.edits.appendLeft(snippetPosition(document), UTF_8);
}

export function settingsScript(settings: Settings): string {
  // No `<` is left to close the element, whatever the settings' text holds.
  const json = JSON.stringify(settings).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="porchlight-config">${json}</script>`;
}

export function readSettingsScript(document: SourceDocument): Settings {
  const script = findFirst(document, '#porchlight-config');
  return (script && JSON.parse(contentOf(document, script))) ?? {};
}

/** Deferred, so that it holds up no paint, and has run before any widget starts. */
function stringsScript(document: SourceDocument, runtime: RuntimeFiles): string {
  const url = runtime.stringsUrl(languageOfPage(document.source));
  return url ? ownScript(document, url, 'porchlight-strings').replace('<script', '<script defer') : '';
}

/** Adds the settings, the head snippet, the language's strings and the guard of `opt-in` mode, in place of any from an earlier upgrade. */
export function upgradeHead(document: SourceDocument, settings: Settings, runtime: RuntimeFiles, latest: number): void {
  correctCharset(document);
  for (const element of findAll(document, EARLIER_SCRIPTS)) replaceElement(document, element, '');
  const guard = settings.consent === 'opt-in' ? ownScript(document, runtime.urls.guard, 'porchlight-guard') : '';
  const scripts = `${settingsScript(settings)}<script id="porchlight-head"${nonceAttribute(document)}>${runtime.headSnippet}</script>${guard}${stringsScript(document, runtime)}`;
  const position = snippetPosition(document);
  // Where the page's charset comes too late to go first, it is repeated, or the snippet would push it out of reach.
  document.edits.appendLeft(Math.min(position, latest), latest < position ? UTF_8 + scripts : scripts);
}
