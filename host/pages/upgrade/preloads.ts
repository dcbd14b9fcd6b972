import { html } from 'hono/html';
import type { Settings } from '../../../core/types';
import { widgets } from '../../../generated/catalog';
import { nonceAttribute, replaceElement, type SourceDocument } from '../html/document';
import { findAll, matcherFor } from '../html/query';
import type { RuntimeFiles } from './runtime-files';

// Whether any other widget is due depends on the window, so preloading it might waste the visitor's bytes.
const startAtOnce = widgets
  .filter(({ when }) => when === 'ready')
  .map(({ name, needs = [], selector }) => ({ name, needs, isRoot: matcherFor(selector) }));

export function removeEarlierPreloads(document: SourceDocument): void {
  for (const link of findAll(document, 'link[data-porchlight]')) replaceElement(document, link, '');
}

/** Tags that fetch the page's first chunks beside the entry, where it would ask for them a round trip later. */
export function preloadTags(document: SourceDocument, runtime: RuntimeFiles, { disabledWidgets }: Settings): string {
  const due = startAtOnce.filter(
    ({ name, isRoot }) => !disabledWidgets?.includes(name) && document.elements.some(isRoot),
  );
  const chunks = new Set(due.flatMap(({ name, needs }) => [name, ...needs]));
  const nonce = nonceAttribute(document);
  return [...chunks]
    .map((name) => html`<link rel="modulepreload" data-porchlight href="${runtime.chunkUrl(name)}"${nonce}>`)
    .join('');
}
