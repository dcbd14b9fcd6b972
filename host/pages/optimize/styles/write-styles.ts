// Writes the page's sheets and `style` attributes, with the other steps' changes in them.
import { gzipSync } from 'node:zlib';
import { FULL_SHEET, ORIGINAL_SHEET } from '../../../../adapters/platform/late-sheets';
import { encodeNames, mayHoldName } from '../../../../adapters/platform/name-filter';
import { contentEndOf, contentStartOf, endOf, replaceElement } from '../../html/document';
import { attribute, findFirst } from '../../html/query';
import { parseStyleAttribute, type Rule, writeRules } from '../css/sheet';
import type { Draft } from '../draft';
import { fromRoot, type PageSheet } from '../page-sheets';
import { ASSETS_PATH } from '../result';
import { readSnippet } from '../snippets';
import { neededRules } from './needed-rules';
import { rewriteBlock, rewriteRules } from './rewrite';

const gzipBytesOf = (rules: Rule[]) => gzipSync(writeRules(rules)).length;

async function publishSheet(rules: Rule[], draft: Draft): Promise<string> {
  const css = await draft.localCss(writeRules(rules), `${ASSETS_PATH}sheet.css`);
  return draft.localUrl(draft.publish(await draft.cache.save(`@charset "utf-8";${css}`, 'css')));
}

async function writeStyleAttributes(draft: Draft) {
  for (const element of new Set([...draft.index.named('[style'), ...draft.index.named('img')])) {
    const original = parseStyleAttribute(await fromRoot(attribute(element, 'style') ?? '', draft.path));
    const block = await rewriteBlock(original, draft.rewrites, element);
    if (block !== original) draft.setAttribute(element, 'style', await draft.localCss(block.body));
  }
}

/** A page has hundreds of names, so without the exceptions nearly every one would fetch its whole sheets by mistake. */
function namesToWatchFor({ usage, index, scriptWords }: Draft) {
  const filter = encodeNames([...usage.missingNames]);
  const expected = new Set([...index.names, ...[...scriptWords].map((word) => `.${word}`)]);
  const mistaken = [...expected].filter((name) => !usage.missingNames.has(name) && mayHoldName(filter, name));
  return { 'data-names': filter, 'data-except': mistaken.join(' ') };
}

function obstacleToSplitting({ permits, document }: Draft): string | undefined {
  if (!permits.style || !permits.script) return 'its content security policy forbids inline styles or scripts';
  // Browsers then match classes in any letter case.
  return document.afterDoctype ? undefined : 'it has no doctype';
}

/**
 * With `splits`, each linked sheet gives its place to the rules of it that the page needs. The whole sheet takes that
 * place back when a script or the visitor does something unforeseen, so the cascade is the same at every moment.
 */
export async function writeStyles(draft: Draft, splits: boolean): Promise<void> {
  const { document, sheets } = draft;
  const isLinked = ({ element, canChange }: PageSheet) => canChange && element.tagName === 'link';
  const obstacle = splits && sheets.some(isLinked) && obstacleToSplitting(draft);
  if (obstacle) draft.skip({ step: 'styles', subject: draft.path, reason: obstacle });
  const isSplit = splits && !obstacle && sheets.some(isLinked);

  const rewritten: Rule[][] = [];
  for (const { rules, canChange } of sheets)
    rewritten.push(canChange ? await rewriteRules(rules, draft.rewrites) : rules);
  const needed = isSplit ? neededRules(rewritten, draft) : [];

  for (const [index, sheet] of sheets.entries()) {
    const { element } = sheet;
    const rules = rewritten[index] as Rule[];
    if (isSplit && isLinked(sheet)) {
      draft.savings.note('styles', `sheet ${index}`, gzipBytesOf(sheet.rules), gzipBytesOf(needed[index] ?? []));
      const attributes = {
        id: attribute(element, 'id'),
        media: attribute(element, 'media'),
        [FULL_SHEET]: await publishSheet(rules, draft),
        [ORIGINAL_SHEET]: attribute(element, 'href'),
      };
      replaceElement(
        document,
        element,
        draft.inlineTag('style', await draft.localCss(writeRules(needed[index] ?? [])), attributes),
      );
    } else if (rules === sheet.rules) {
      // Nothing in it has changed.
    } else if (element.tagName === 'link') {
      draft.setAttribute(element, ORIGINAL_SHEET, attribute(element, 'href'));
      draft.setAttribute(element, 'href', await publishSheet(rules, draft));
    } else if (draft.permits.style) {
      document.edits.update(contentStartOf(element), contentEndOf(element), await draft.localCss(writeRules(rules)));
    }
  }
  await writeStyleAttributes(draft);

  const lastSheet =
    sheets.findLast(({ element }) => element.tagName === 'link')?.element ?? findFirst(document, 'title');
  const names = isSplit ? namesToWatchFor(draft) : undefined;
  const lastTags = [
    draft.lastRules.length ? draft.inlineTag('style', await draft.localCss(draft.lastRules.join(''))) : '',
    names ? draft.inlineTag('script', await readSnippet('late-sheets'), { id: 'porchlight-sheets', ...names }) : '',
  ];
  document.edits.appendLeft(lastSheet ? endOf(lastSheet) : document.afterDoctype, lastTags.join(''));
}
