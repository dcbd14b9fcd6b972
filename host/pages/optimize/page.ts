// One page's way through the optimiser.
import { html } from 'hono/html';
import { FULL_SHEET } from '../../../adapters/platform/late-sheets';
import { startOf } from '../html/document';
import { findFirst } from '../html/query';
import { declareCharset } from '../upgrade/head';
import type { OptimizerCache } from './cache';
import { type Draft, openDraft } from './draft';
import { optimizeFonts } from './fonts/optimize-fonts';
import { lightenPictures } from './pictures/lighten-pictures';
import { ASSETS_PATH, type OptimizedPage, type Step } from './result';
import { optimizeScripts } from './scripts/optimize-scripts';
import type { PageSource } from './source';
import { writeStyles } from './styles/write-styles';

export interface PageOptions {
  /** The steps to leave out. */
  without: Step[];
  /** False for a page that is shown at several addresses, whose URLs must start from the root. */
  hasFixedPlace: boolean;
}

function writeAttributes({ attributes, document }: Draft) {
  for (const [element, values] of attributes) {
    for (const [name, value] of values) {
      const location = element.sourceCodeLocation?.attrs?.[name];
      const written = value === undefined ? '' : `${html`${name}="${value}"`}`;
      if (location) document.edits.update(location.startOffset, location.endOffset, written);
      else if (written) document.edits.appendLeft(startOf(element) + `<${element.tagName}`.length, ` ${written}`);
    }
  }
}

function obstacleTo({ document }: PageSource): string | undefined {
  if (findFirst(document, 'base[href]')) return 'it has a <base>';
  const isDone = findFirst(document, `[${FULL_SHEET}]`) || document.source.includes(ASSETS_PATH);
  return isDone ? 'it is optimised already' : undefined;
}

export async function optimizeSource(
  source: PageSource,
  cache: OptimizerCache,
  options: PageOptions,
): Promise<OptimizedPage> {
  const { document } = source;
  const reason = obstacleTo(source);
  if (reason) return { html: document.source, assets: [], skipped: [{ step: 'page', subject: source.path, reason }] };

  const draft = await openDraft(source, cache, options.hasFixedPlace);
  // A sheet that named its own encoding has the page's once it is inline.
  declareCharset(document);
  const runs = (step: Step) => !options.without.includes(step);
  const layouts = runs('pictures') ? await lightenPictures(draft) : [];
  if (runs('fonts')) await optimizeFonts(draft);
  if (runs('scripts')) await optimizeScripts(draft, layouts);
  await writeStyles(draft, runs('styles'));
  writeAttributes(draft);
  const firstToWait = findFirst(document, 'link[rel~=stylesheet],style,script[src],body');
  document.edits.appendLeft(firstToWait ? startOf(firstToWait) : document.afterDoctype, draft.earlyTags.join(''));
  return {
    html: document.edits.toString(),
    assets: [...draft.assets],
    skipped: draft.skipped,
    savings: draft.savings.total(),
  };
}
