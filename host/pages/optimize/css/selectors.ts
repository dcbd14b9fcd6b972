import { parse, type Selector } from 'css-what';
import type { Block } from './sheet';

export interface ParsedSelector {
  text: string;
  /** Absent if it does not parse. */
  parts?: Selector[];
}

const parsed = new WeakMap<Block, ParsedSelector[]>();

function splitList(list: string): string[] {
  const items: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of list.matchAll(/\\.|\/\*.*?\*\/|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|[()[\],]/gs)) {
    if (token === '(' || token === '[') depth++;
    if (token === ')' || token === ']') depth--;
    if (token !== ',' || depth) continue;
    items.push(list.slice(start, index));
    start = index + 1;
  }
  return [...items, list.slice(start)].map((item) => item.trim());
}

function tryToParse(text: string): Selector[] | undefined {
  try {
    return parse(text)[0];
  } catch {
    return undefined;
  }
}

/** The items of a style rule's selector list. A shared sheet's are parsed once for all its pages. */
export function selectorsOf(block: Block): ParsedSelector[] {
  let selectors = parsed.get(block);
  if (!selectors)
    parsed.set(block, (selectors = splitList(block.prelude).map((text) => ({ text, parts: tryToParse(text) }))));
  return selectors;
}

const NAME = '-?[a-z_][\\w-]*';
const STATE = 'hover|focus|active|visited|link|checked|disabled|empty|(?:first|last|only)-(?:child|of-type)';
const SIMPLE = `[.#]${NAME}|\\[${NAME}(?:[~|^$*]?=(?:${NAME}|"[^"\\\\]*"|'[^'\\\\]*'))?\\]|:(?:${STATE})(?![\\w-])`;
const QUALIFIER = `(?:${SIMPLE}|:not\\((?:${SIMPLE})\\)|:nth-(?:child|of-type)\\((?:\\d+|odd|even|\\d*n(?:\\+\\d+)?)\\))`;
const COMPOUND = `(?:(?:${NAME}|\\*)${QUALIFIER}*|${QUALIFIER}+)`;
const UNDERSTOOD_EVERYWHERE = new RegExp(
  `^${COMPOUND}(?:(?:\\s*[>+~]\\s*|\\s+)${COMPOUND})*(?:::?(?:before|after))?$`,
  'i',
);

/** A browser drops a whole rule for one selector that it does not know. Only any other may be taken out of a list. */
export const isUnderstoodEverywhere = ({ text }: ParsedSelector) => UNDERSTOOD_EVERYWHERE.test(text);

export const isCombinator = ({ type }: Selector) =>
  /^(descendant|child|adjacent|sibling|parent|column-combinator)$/.test(type);

/** `.name` for a class and `#name` for an id. */
export function nameOf(part: Selector): string | undefined {
  if (part.type !== 'attribute' || part.ignoreCase !== 'quirks') return undefined;
  return (part.name === 'id' ? '#' : '.') + part.value;
}

/** As one number, which orders selectors of fewer than a thousand parts. */
export function specificityOf(parts: Selector[]): number {
  const weigh = (part: Selector): number => {
    if (part.type === 'tag' || part.type === 'pseudo-element') return 1;
    if (part.type === 'attribute') return nameOf(part)?.startsWith('#') ? 1e6 : 1e3;
    if (part.type !== 'pseudo' || part.name === 'where') return 0;
    return Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e3;
  };
  return parts.reduce((sum, part) => sum + weigh(part), 0);
}
