import { contentEndOf, contentOf, contentStartOf, isHtml, replaceElement, type SourceDocument } from '../html/document';
import { attribute, type Element, findAll, matcherFor } from '../html/query';
import { withoutServiceWorker } from './start-up-script';

// Browsers add `.download` or the like to the scripts of a saved page, so no pattern is tied to the end of the URL.
const CORE_SCRIPT = /(^|\/)(d-js-(one-)?runtime[\w.-]*\.js|Scripts\/runtime\.js)/;
const SUPPORTING_SCRIPT = new RegExp(
  [
    '(^|/)editor/apps/modules/runtime/',
    '(^|/)_dm/s/rt/smart/',
    '(^|/)_dm/.*skrollr',
    '(^|/)(mapProvider\\.\\w+|runtime-react)\\.js',
    '(^|/)(rt-widgets|runtime-module-[\\w-]+)\\.[0-9a-f]{20}\\.js',
  ].join('|'),
);
/** Names that an owner might use too. They are the builder's only beside its core. */
const SAVED_CHUNK = /^(\d+\.[0-9a-f]{20}|skrollr\.min)\.js/;

const scriptUrlOf = (element: Element) => attribute(element, element.tagName === 'link' ? 'href' : 'src') ?? '';
const folderOf = (url: string) => url.slice(0, url.lastIndexOf('/') + 1);
const isNamedRuntime = matcherFor('script:is(#d-js-core, #ssr-static)');
const isCore = (element: Element) =>
  element.tagName === 'script' && (attribute(element, 'id') === 'd-js-core' || CORE_SCRIPT.test(scriptUrlOf(element)));

/** Takes the builder's runtime out of a page. Returns its main tag, whose place ours takes. */
export function removeOldRuntime(document: SourceDocument): Element | undefined {
  const elements = findAll(document, 'script, link:is([rel*=preload], [rel*=prefetch])').filter(isHtml);
  const core = elements.find(isCore);
  const coreFolder = core && folderOf(scriptUrlOf(core));

  for (const element of elements) {
    const url = scriptUrlOf(element);
    // A saved copy keeps the chunks that were loaded at the time, beside the core.
    const isSavedChunk = folderOf(url) === coreFolder && SAVED_CHUNK.test(url.slice(coreFolder.length));
    if (isNamedRuntime(element) || isSavedChunk || CORE_SCRIPT.test(url) || SUPPORTING_SCRIPT.test(url)) {
      replaceElement(document, element, '');
    } else if (element.tagName === 'script') {
      const code = contentOf(document, element);
      const kept = withoutServiceWorker(code);
      if (kept === code) continue;
      if (kept) document.edits.update(contentStartOf(element), contentEndOf(element), kept);
      else replaceElement(document, element, '');
    }
  }
  return core;
}
