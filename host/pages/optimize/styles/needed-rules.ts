// Cuts a page's sheets down to the rules that it may need.
import { attribute, textOf } from '../../html/query';
import { isUnderstoodEverywhere, selectorsOf } from '../css/selectors';
import { type Block, blocksOf, isFontFace, type Rule } from '../css/sheet';
import { covers, parseRange } from '../css/unicode-range';
import type { Draft } from '../draft';

const NAMES_FONT_OR_ANIMATION = /^(--|font$|font-family$|(-\w+-)?animation(-name)?$)/;

function keepBlocks(rules: Rule[], keep: (rule: Exclude<Rule, { type: 'group' }>) => Rule | undefined): Rule[] {
  return rules.flatMap((rule) => {
    if (rule.type !== 'group') return keep(rule) ?? [];
    const kept = keepBlocks(rule.rules, keep);
    // An empty layer still takes its place in the order of layers.
    return kept.length || /^@layer/i.test(rule.prelude) ? { ...rule, rules: kept } : [];
  });
}

function withMatchingSelectors(block: Block, { usage }: Draft): Block | undefined {
  const selectors = selectorsOf(block);
  if (!selectors.some(usage.mayMatch)) return undefined;
  // The strongest selector of the list gives a nested rule its weight.
  if (block.isOpaque) return block;
  const kept = selectors.filter((selector) => usage.mayMatch(selector) || !isUnderstoodEverywhere(selector));
  return { ...block, prelude: kept.map(({ text }) => text).join() };
}

/** Takes each sheet's rules, and gives those that are needed, in their order. */
export function neededRules(sheets: Rule[][], draft: Draft): Rule[][] {
  const matching = sheets.map((rules) =>
    keepBlocks(rules, (rule) =>
      rule.type === 'block' && !isFontFace(rule) ? withMatchingSelectors(rule, draft) : rule,
    ),
  );
  const styleRules = [...blocksOf(matching.flat())].flatMap(([block]) => (isFontFace(block) ? [] : block));
  const values = styleRules.flatMap(({ declarations, isOpaque, body }) =>
    isOpaque
      ? body
      : declarations.flatMap(({ property, value }) => (NAMES_FONT_OR_ANIMATION.test(property) ? value : [])),
  );
  const inMarkup = ['style', 'face', 'font-family'].flatMap((name) =>
    draft.index.named(`[${name}`).map((element) => attribute(element, name)),
  );
  const mentioned = [...new Set([...values, ...inMarkup])].join(' ').toLowerCase();
  const mentionedWords = new Set(mentioned.match(/[\w-]+/g));

  const drawn = styleRules.flatMap(({ declarations }) => declarations.filter(({ property }) => property === 'content'));
  const escapes = drawn.flatMap(({ value }) => [...value.matchAll(/\\([\da-f]{1,6})/gi)]);
  const typed = ['placeholder', 'value', 'alt'].flatMap((name) =>
    draft.index.named(`[${name}`).map((each) => attribute(each, name)),
  );
  const text = [' a', textOf(draft.index.named('body')[0]), ...typed, ...drawn.map(({ value }) => value)].join('');
  const codePoints = [
    ...[...new Set(text + text.toUpperCase())].map((character) => character.codePointAt(0) as number),
    ...escapes.map(([, hex = '']) => Number.parseInt(hex, 16)),
  ];

  function isFaceNeeded({ declarations }: Block): boolean {
    const read = (name: string) => declarations.findLast(({ property }) => property === name)?.value;
    const family = read('font-family')?.replace(/["']/g, '') ?? '';
    const range = parseRange(read('unicode-range'));
    const isNamed =
      mentioned.includes(family.toLowerCase()) || family.split(' ').every((word) => draft.scriptWords.has(word));
    return isNamed && codePoints.some((point) => covers(range, point));
  }

  return matching.map((rules) =>
    keepBlocks(rules, (rule) => {
      if (rule.type === 'block') return !isFontFace(rule) || isFaceNeeded(rule) ? rule : undefined;
      const { keyframes } = rule;
      return !keyframes || mentionedWords.has(keyframes.toLowerCase()) || draft.scriptWords.has(keyframes)
        ? rule
        : undefined;
    }),
  );
}
