// A page while it is being optimised: what the steps read, and where they leave their changes.
import { html, raw } from 'hono/html';
import type { Device, Settings } from '../../../core/types';
import { relativeUrl, resolveLocalUrl } from '../../site/urls';
import { attribute, type Element, findAll, findFirst } from '../html/query';
import { visitCss } from '../references';
import { readSettingsScript } from '../upgrade/head';
import type { OptimizerCache } from './cache';
import { type Cascade, createCascade } from './css/cascade';
import { type ElementIndex, indexElements } from './css/element-index';
import type { Block, Declaration, Rule } from './css/sheet';
import { type PageSheet, readPageSheets } from './page-sheets';
import { type InlinePermits, readInlinePermits } from './policy';
import { ASSETS_PATH, type Skipped } from './result';
import { createSavingsTally, type SavingsTally } from './savings';
import { findScriptWords, readOwnCode } from './script-words';
import { findSought } from './sought';
import type { PageSource } from './source';
import { createUsage, type Usage } from './usage';

/**
 * Gives a block other declarations, or nothing to leave it. Every block of every sheet that can change comes here, and
 * so does each `style` attribute and each `img`, with its element. Local URLs start from the site's root, going in and coming out.
 */
export type Rewrite = (block: Block, element?: Element) => Promise<Declaration[] | undefined>;

export interface Draft extends PageSource {
  /** The device that the builder made the page for. A page for desktops may be responsive, and so go to any. */
  device: Device;
  settings: Settings;
  sheets: PageSheet[];
  index: ElementIndex;
  cascade: Cascade;
  usage: Usage;
  /** The words in the strings of the page's scripts, its widgets' included. */
  scriptWords: Set<string>;
  permits: InlinePermits;
  cache: OptimizerCache;

  rewrites: Rewrite[];
  /** New values, which are written once every step has run. Use `setAttribute`. */
  attributes: Map<Element, Map<string, string | undefined>>;
  /** `undefined` removes it. For `style`, use `rewrites`. */
  setAttribute(element: Element, name: string, value: string | undefined): void;
  /** Markup for the head, before the first style sheet. */
  earlyTags: string[];
  /** Rules that come after every sheet, with URLs from the site's root. Needs `permits.style`. */
  lastRules: string[];
  /** An inline tag that the page's policy allows. Check `permits` first. */
  inlineTag(tag: 'style' | 'script', content: string, attributes?: Record<string, string | undefined>): string;
  /** The names of the files from the cache that the page refers to. */
  assets: Set<string>;
  /** Publishes a file from the cache with this page, and gives its URL from the site's root. */
  publish(name: string): string;
  /** A URL from the site's root, as the page or another file must write it. */
  localUrl(url: string, from?: string): string;
  localCss(css: string, from?: string): Promise<string>;
  savings: SavingsTally;
  skipped: Skipped[];
  skip(skipped: Skipped): void;
}

function rootOf(element: Element): Element {
  const { parentNode } = element;
  return parentNode && 'tagName' in parentNode ? rootOf(parentNode) : element;
}

function rulesOf({ element, rules }: PageSheet): Rule[] {
  const media = attribute(element, 'onload') === undefined && attribute(element, 'media');
  return media ? [{ type: 'group', prelude: `@media ${media}`, rules }] : rules;
}

/** With `hasFixedPlace` the page writes relative URLs, so that the site may lie under any path. */
export async function openDraft(source: PageSource, cache: OptimizerCache, hasFixedPlace: boolean): Promise<Draft> {
  const { document } = source;
  const skipped = new Map<string, Skipped>();
  const skip = (entry: Skipped) => void skipped.set(JSON.stringify(entry), entry);
  const ownCode = await readOwnCode(source);
  const sought = findSought(source, ownCode);
  const sheets = await readPageSheets(source, sought, skip);
  // The document's own list lacks the elements that the parser implies, such as a `tbody`.
  const root = document.elements[0] && rootOf(document.elements[0]);
  const index = indexElements(root ? [root, ...findAll(root, '*')] : []);
  const scriptWords = await findScriptWords(source, ownCode);
  const permits = readInlinePermits(document);
  const attributes: Draft['attributes'] = new Map();
  const assets = new Set<string>();
  const bodyClass = attribute(findFirst(document, 'body'), 'class') ?? '';

  function localUrl(url: string, from = source.path) {
    const local = url.startsWith('/') && (hasFixedPlace || from !== source.path) && resolveLocalUrl(url, '');
    return local ? relativeUrl(local.path, from) + local.suffix : url;
  }

  return {
    ...source,
    device: (/\bdm(Mobile|Tablet)Body\b/.exec(bodyClass)?.[1]?.toLowerCase() ?? 'desktop') as Device,
    settings: readSettingsScript(document),
    sheets,
    index,
    cascade: createCascade(sheets.flatMap(rulesOf), index),
    usage: createUsage(index, scriptWords, sought.ids),
    scriptWords,
    permits,
    cache,
    rewrites: [],
    attributes,
    setAttribute: (element, name, value) =>
      attributes.set(element, (attributes.get(element) ?? new Map()).set(name, value)),
    earlyTags: [],
    lastRules: [],
    inlineTag(tag, content, own = {}) {
      const given = Object.entries({ ...own, ...permits[tag] }).filter(([, value]) => value !== undefined);
      const written = given.map(([name, value]) => html` ${name}="${value}"`);
      return `${html`<${tag}${written}>${raw(content.replace(/<\/(?=style|script)/gi, '<\\/'))}</${tag}>`}`;
    },
    assets,
    publish(name) {
      assets.add(name);
      return `/${ASSETS_PATH}${name}`;
    },
    localUrl,
    localCss: (css, from) => visitCss(css, async (url) => localUrl(url, from)),
    savings: createSavingsTally(),
    get skipped() {
      return [...skipped.values()];
    },
    skip,
  };
}
