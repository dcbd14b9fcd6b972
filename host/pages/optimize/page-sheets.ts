// Finds and parses a page's style sheets. Their URLs are made to start from the site's root, so that rules can move.

import { createCache } from '../../../core/helpers/cache';
import { resolveLocalUrl, rootUrl } from '../../site/urls';
import { contentOf, isHtml } from '../html/document';
import { attribute, type Element, findAll, matcherFor } from '../html/query';
import { visitCss } from '../references';
import { readSettingsScript } from '../upgrade/head';
import { holdBackInCss } from '../upgrade/hold-back-addresses';
import { parseSheet, type Rule, type Sheet } from './css/sheet';
import type { Skipped } from './result';
import type { Sought } from './sought';
import type { PageSource } from './source';

export interface PageSheet {
  /** A `link` or a `style`. */
  element: Element;
  rules: Rule[];
  /** False for one that must stay exactly as it is. Its rules still count in the cascade. */
  canChange: boolean;
}

const SHEETS_KEPT = 8;
const LARGEST_SHEET_BYTES = 8_000_000;
const parsedSheets = createCache<Sheet & { obstacle?: string }>(SHEETS_KEPT);

const isSwitchedByPage = matcherFor(
  '[onload],[onerror],[disabled],[title],[integrity],[rel~=alternate],[rel~=preload]',
);

export const fromRoot = (css: string, from: string) =>
  visitCss(css, async (url) => {
    const local = resolveLocalUrl(url, from);
    return local ? rootUrl(local.path) + local.suffix : url;
  });

async function readSheet(css: string, from: string) {
  const [obstacle] = /@import|@namespace|image-set\(\s*["']/i.exec(css) ?? [];
  return { ...parseSheet(await fromRoot(css, from)), obstacle: obstacle?.replace(/\(.*/s, '') };
}

export async function readPageSheets(
  source: PageSource,
  sought: Sought,
  skip: (skipped: Skipped) => void,
): Promise<PageSheet[]> {
  const { document } = source;
  const sheets: PageSheet[] = [];
  // A sheet on disk still names the third parties that its page holds back until the visitor agrees.
  const settings = readSettingsScript(document);
  const selector =
    'style:is(:not([type]),[type=""],[type="text/css" i]),link[href]:is([rel~=stylesheet],[as=style][onload])';

  for (const element of findAll(document, selector).filter(isHtml)) {
    const url = element.tagName === 'link' ? attribute(element, 'href') : undefined;
    const file = url === undefined ? undefined : await source.readLocal(url);
    const leave = (reason: string) => skip({ step: 'styles', subject: file?.path ?? url ?? source.path, reason });
    if (url !== undefined && !file) {
      leave(resolveLocalUrl(url, source.path) ? 'the file is missing' : 'it is on another host');
    } else if (file && file.size > LARGEST_SHEET_BYTES) {
      leave('it is over 8 MB');
    } else {
      const { rules, errorLine, obstacle } = await (file
        ? parsedSheets.get(JSON.stringify([file.path, file.hash, settings.consent, settings.consentExempt]), () =>
            readSheet(holdBackInCss(file.text(), settings), file.path),
          )
        : readSheet(contentOf(document, element), source.path));
      const isSwitched = isSwitchedByPage(element) || (!!file && sought.hasLink(element));
      if (obstacle) leave(`it uses ${obstacle}`);
      else if (isSwitched) leave('the page loads or switches it in its own way');
      else if (errorLine && file) leave(`part of it does not parse, from line ${errorLine}, and is kept as written`);
      sheets.push({ element, rules, canChange: !obstacle && !isSwitched });
    }
  }
  return sheets;
}
