import {
  contentOf,
  endOf,
  isHtml,
  parseDocument,
  replaceElement,
  type SourceDocument,
  startOf,
} from '../html/document';
import { attribute, findAll, findFirst } from '../html/query';
import { snippetPosition, upgradeHead } from './head';
import { holdBackThirdParties } from './hold-back';
import { findJQueryTag, keepJQueryAtHome, supplyJQuery } from './jquery';
import { removeOldRuntime } from './old-runtime';
import type { PageContext } from './page-context';
import { preloadTags, removeEarlierPreloads } from './preloads';
import { ownScript } from './runtime-files';
import { isOurEntry, urlOf } from './script-tags';
import { isDeviceScript } from './start-up-script';

/** A browser does not run one that lacks its end tag. */
const scriptsOf = (document: SourceDocument) =>
  findAll(document, 'script').filter((script) => isHtml(script) && script.sourceCodeLocation?.endTag);

/** Where a page that is not the builder's gets the runtime: before `</body>`, or else at the very end. */
function endOfBody(document: SourceDocument): number {
  const { source } = document;
  const end = findFirst(document, 'body')?.sourceCodeLocation?.endTag?.startOffset ?? source.length;
  // A comment, a `textarea` or the like that is left open would swallow the tag.
  const trial = parseDocument(`${source.slice(0, end)}<script></script>`);
  return scriptsOf(trial).some((script) => startOf(script) === end) ? end : snippetPosition(document);
}

/** Swaps the builder's runtime for ours. Everything else in the page stays as it was written. */
export async function upgradePage(source: string, context: PageContext): Promise<string> {
  const document = parseDocument(source);
  const scripts = scriptsOf(document);
  const oldCore = removeOldRuntime(document);
  const ourEarlierTags = scripts.filter(isOurEntry);
  for (const tag of ourEarlierTags) replaceElement(document, tag, '');
  removeEarlierPreloads(document);
  await context.editPage?.(document);

  const replaced = ourEarlierTags[0] ?? scripts.find((script) => script === oldCore);
  const properties = scripts.find((script) => /\brtCommonProps\s*=\s*\{/.test(contentOf(document, script)));
  const deviceTag = scripts.find((script) => isDeviceScript(urlOf(script).replace(/[?#].*/, '')));
  const deviceFile = deviceTag && (await context.findLocal(urlOf(deviceTag)));
  const deviceScript = deviceFile ? await context.readDeviceScript(deviceFile) : '';

  // Inline scripts use the runtime's globals from the old tag's place on. An export has no such tag: there
  // the place is after the runtime's properties, which a bundled export keeps in its device script.
  const landmark = replaced ?? properties ?? deviceTag;
  const isBuilders = [replaced, properties, deviceTag].some(
    (tag) => tag && attribute(tag, 'data-porchlight') === undefined,
  );
  const jQueryTag = findJQueryTag(scripts, landmark && startOf(properties ?? landmark));
  const precedingTags = [landmark, isBuilders && jQueryTag, properties].flatMap((tag) => (tag ? [endOf(tag)] : []));
  const position = landmark ? Math.max(...precedingTags) : endOfBody(document);

  const { settings } = context;
  upgradeHead(document, settings, context.runtime, landmark ? startOf(landmark) : position);
  // A page that is not the builder's lost no jQuery along with the old runtime.
  const jQuery = isBuilders ? await supplyJQuery(document, { scripts, jQueryTag, deviceScript }, context) : '';
  keepJQueryAtHome(
    document,
    scripts.filter((script) => !(isBuilders && script === jQueryTag)),
    context,
  );
  // Beside the entry and not in the head, where they would compete with the style sheets for the first paint.
  const preloads = preloadTags(document, context.runtime, settings);
  document.edits.appendLeft(position, jQuery + preloads + ownScript(document, context.runtime.urls.entry));
  return holdBackThirdParties(document.edits.toString(), context.settings);
}
