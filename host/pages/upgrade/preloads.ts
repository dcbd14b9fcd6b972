import type { Settings } from '../../../core/types';
import { widgets } from '../../../generated/catalog';
import { attribute, escapeHtml, nonceAttribute, replaceElement, type SourceDocument } from '../html/document';
import { matcherFor } from '../html/query';
import type { RuntimeFiles } from './runtime-files';

// Whether any other widget is due depends on the window, so preloading it might waste the visitor's bytes.
const startAtOnce = widgets
  .filter(({ when }) => when === 'ready')
  .map(({ name, needs = [], selector }) => ({ name, needs, isRoot: matcherFor(selector) }));

export function removeEarlierPreloads(document: SourceDocument): void {
  for (const element of document.elements) {
    if (element.tagName === 'link' && attribute(element, 'data-porchlight') !== undefined) {
      replaceElement(document, element, '');
    }
  }
}

/** Tags that fetch the page's first chunks beside the entry, where it would ask for them a round trip later. */
export function preloadTags(document: SourceDocument, runtime: RuntimeFiles, { disabledWidgets }: Settings): string {
  const due = startAtOnce.filter(
    ({ name, isRoot }) => !disabledWidgets?.includes(name) && document.elements.some(isRoot),
  );
  const chunks = new Set(due.flatMap(({ name, needs }) => [name, ...needs]));
  const nonce = nonceAttribute(document);
  return [...chunks]
    .map((name) => `<link rel="modulepreload" data-porchlight href="${escapeHtml(runtime.chunkUrl(name))}"${nonce}>`)
    .join('');
}
