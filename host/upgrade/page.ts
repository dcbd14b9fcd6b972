import type { Settings } from '../../core/types';
import type { SiteFile } from '../site/files';
import {
  attribute,
  contentOf,
  type Element,
  endOf,
  parseDocument,
  replaceElement,
  type SourceDocument,
  startOf,
} from './document';
import { upgradeHead } from './head';
import { holdBackThirdParties } from './hold-back';
import { findJQueryTag, supplyJQuery } from './jquery';
import { removeOldRuntime } from './old-runtime';
import { ownScript, type RuntimeFiles } from './runtime-files';
import { isDeviceScript } from './start-up-script';

export interface PageContext {
  runtime: RuntimeFiles;
  settings: Settings;
  /** The site's own file for a URL on this page, if there is one. */
  findLocal(url: string): Promise<SiteFile | undefined>;
  /** A device script as it will be served. */
  readDeviceScript(file: SiteFile): Promise<string>;
}

const urlOf = (script: Element) => attribute(script, 'src') ?? '';
const isOurEntry = (script: Element) => /(^|\/)porchlight\.js(\?|$)/.test(urlOf(script));

/** Where a page that is not the builder's gets the runtime: before `</body>`, or else at the very end. */
function endOfBody({ elements, source }: SourceDocument): number {
  const body = elements.find(({ tagName }) => tagName === 'body');
  return body?.sourceCodeLocation?.endTag?.startOffset ?? source.length;
}

/** Swaps the builder's runtime for ours. Everything else in the page stays as it was written. */
export async function upgradePage(source: string, context: PageContext): Promise<string> {
  const document = parseDocument(source);
  const scripts = document.elements.filter(({ tagName }) => tagName === 'script');
  const oldCore = removeOldRuntime(document);
  const ourEarlierTags = scripts.filter(isOurEntry);
  for (const tag of ourEarlierTags) replaceElement(document, tag, '');

  const replaced = ourEarlierTags[0] ?? oldCore;
  const properties = scripts.find((script) => /\brtCommonProps\s*=\s*\{/.test(contentOf(document, script)));
  const deviceTag = scripts.find((script) => isDeviceScript(urlOf(script).replace(/[?#].*/, '')));
  const deviceFile = deviceTag && (await context.findLocal(urlOf(deviceTag)));
  const deviceScript = deviceFile ? await context.readDeviceScript(deviceFile) : '';

  // Inline scripts use the runtime's globals from the old tag's place on. An export has no such tag: there
  // the place is after the runtime's properties, which a bundled export keeps in its device script.
  const landmark = replaced ?? properties ?? deviceTag;
  const jQueryTag = findJQueryTag(scripts, landmark && startOf(properties ?? landmark));
  const precedingTags = [landmark, jQueryTag, properties].flatMap((tag) => (tag ? [endOf(tag)] : []));
  const position = landmark ? Math.max(...precedingTags) : endOfBody(document);

  upgradeHead(document, context.settings, context.runtime.headSnippet, landmark ? startOf(landmark) : position);
  // A page that is not the builder's lost no jQuery along with the old runtime.
  const jQuery = landmark ? await supplyJQuery(document, { scripts, jQueryTag, deviceScript }, context) : '';
  document.edits.appendLeft(position, jQuery + ownScript(context.runtime.urls.entry));
  return holdBackThirdParties(document.edits.toString(), context.settings);
}
