import { html } from 'hono/html';
import { nonceAttribute, replaceElement, startOf } from '../../html/document';
import { attribute, findFirst } from '../../html/query';
import { removeEarlierPreloads } from '../../upgrade/preloads';
import type { Draft } from '../draft';
import { readSnippet } from '../snippets';
import { publishBundle } from './bundle';
import { describeNeed, type Need } from './needs';
import { isDeferred, type PageScript } from './page-scripts';

/** Gives the runtime's tag the page's first chunks, and `defer` unless a script needs it at once. */
export async function deferRuntime(
  draft: Draft,
  tag: PageScript,
  scripts: PageScript[],
  [need]: Need[],
  chunks: string[],
): Promise<void> {
  const { document, runtime } = draft;
  // A platform may serve another release, or serve it from another place, where the chunks that come later lie too.
  const isOurs = `/${tag.url}`.endsWith(runtime.urls.entry) && !/^(\w+:)?\/\//.test(`${tag.url}`);
  const url = isOurs ? draft.localUrl(await publishBundle(draft, chunks)) : tag.url;
  if (isOurs) removeEarlierPreloads(document);

  const others = tag.element.attrs.filter(({ name }) => !/^(src|defer)$/.test(name));
  const write = (defer: string) =>
    `${html`<script${others.map(({ name, value }) => html` ${name}="${value}"`)} src="${url}"${defer}></script>`}`;
  if (need) draft.skip({ step: 'scripts', subject: 'The wait for the runtime', reason: describeNeed(need) });
  if (need || isDeferred(tag.element) || attribute(tag.element, 'async') !== undefined) {
    return replaceElement(document, tag.element, write(isDeferred(tag.element) ? ' defer' : ''));
  }

  // Otherwise it is asked for only when the parser reaches it, though the network has long been idle by then.
  const body = findFirst(document, 'body');
  if (isOurs && body) {
    const hint = html`<link rel="preload" as="script" fetchpriority="low" data-porchlight href="${url}"${nonceAttribute(document)}>`;
    document.edits.appendLeft(startOf(body), `${hint}`);
  }

  // Deferred scripts run in their order, and the page's own have always found the runtime there.
  const first = scripts.find(
    ({ element, kind }) => kind !== 'handler' && (element === tag.element || isDeferred(element)),
  );
  document.edits.appendLeft(startOf((first ?? tag).element), write(' defer'));
  replaceElement(
    document,
    tag.element,
    draft.inlineTag('script', await readSnippet('early-calls'), { 'data-porchlight': '' }),
  );
}
