import { contentOf, endOf, replaceElement, type SourceDocument, startOf } from '../html/document';
import { attribute, type Element } from '../html/query';
import { thirdPartyOf } from './hold-back-hosts';
import type { PageContext } from './page-context';
import { ownScript } from './runtime-files';
import { urlOf } from './script-tags';

const JQUERY_URL = /(^|\/)jquery(-\d[\d.]*)?(\.min)?\.js/i;
const MIGRATE_URL = /jquery-migrate/i;
const BEFORE_VERSION_3 = /jquery[/-][12]\.\d/i;
const USES_JQUERY = /(^|[^\w$.])(\$|jQuery)\s*(\(|\.\w)|\bcustomWidgetsFunctions\s*\[/;

export const isJQueryUrl = (url: string) => JQUERY_URL.test(url);
export const isMigrateUrl = (url: string) => MIGRATE_URL.test(url);

/** The tag that the builder wrote. An owner's further copies may be there for a plug-in, and are left alone. */
export function findJQueryTag(scripts: Element[], before = Infinity): Element | undefined {
  const tags = scripts.filter((script) => JQUERY_URL.test(urlOf(script)));
  return (
    scripts.find((script) => attribute(script, 'id') === 'd-js-jquery') ??
    tags.findLast((script) => startOf(script) < before || attribute(script, 'data-porchlight') !== undefined)
  );
}

/** In `opt-in` mode an owner's copy from a CDN would have to wait, and all the code that uses it would fail meanwhile. */
export function keepJQueryAtHome(
  document: SourceDocument,
  scripts: Element[],
  { runtime, settings }: PageContext,
): void {
  if (settings.consent !== 'opt-in') return;
  for (const script of scripts.filter((tag) => JQUERY_URL.test(urlOf(tag)) && thirdPartyOf(urlOf(tag), settings))) {
    const { jQuery, jQueryMigrate } = runtime.urls;
    const urls = BEFORE_VERSION_3.test(urlOf(script)) ? [jQuery, jQueryMigrate] : [jQuery];
    replaceElement(document, script, urls.map((url) => ownScript(document, url)).join(''));
  }
}

interface Situation {
  scripts: Element[];
  jQueryTag: Element | undefined;
  /** The export's device script as it will be served, or nothing. */
  deviceScript: string;
}

/**
 * Points the page at our copies of jQuery and Migrate where it has none of its own on disk.
 * Returns the tags to put just before the runtime's, for a page that uses jQuery and has no tag for it.
 */
export async function supplyJQuery(
  document: SourceDocument,
  { scripts, jQueryTag, deviceScript }: Situation,
  { runtime, findLocal }: PageContext,
): Promise<string> {
  const isMissing = async (script: Element) =>
    attribute(script, 'data-porchlight') === undefined && !(await findLocal(urlOf(script)));
  const migrateTag = scripts.findLast((script) => MIGRATE_URL.test(urlOf(script)));
  const migrate = ownScript(document, runtime.urls.jQueryMigrate);

  if (!jQueryTag) {
    const inline = scripts.filter((script) => !/json/.test(attribute(script, 'type') ?? ''));
    const isUsed = [deviceScript, ...inline.map((script) => contentOf(document, script))].some((code) =>
      USES_JQUERY.test(code),
    );
    // The bundle that such a page came with held Migrate too.
    return isUsed && !/jQuery v\d/.test(deviceScript) ? ownScript(document, runtime.urls.jQuery) + migrate : '';
  }

  // An earlier upgrade has seen to this page.
  if (attribute(jQueryTag, 'data-porchlight') !== undefined) return '';
  if (await isMissing(jQueryTag)) {
    replaceElement(document, jQueryTag, ownScript(document, runtime.urls.jQuery, attribute(jQueryTag, 'id')));
    // Old pages call `.load(fn)`, which version 3 has only through Migrate.
    if (!migrateTag && BEFORE_VERSION_3.test(urlOf(jQueryTag))) document.edits.prependLeft(endOf(jQueryTag), migrate);
  }
  if (migrateTag && startOf(migrateTag) > startOf(jQueryTag) && (await isMissing(migrateTag)))
    replaceElement(document, migrateTag, migrate);
  return '';
}
