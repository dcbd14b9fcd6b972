// Tells the rules that a page may need, now or once its scripts have run, from those that it will not.
import type { Selector } from 'css-what';
import type { Element } from '../html/query';
import type { ElementIndex } from './css/element-index';
import { isCombinator, nameOf, type ParsedSelector } from './css/selectors';

export interface Usage {
  mayMatch(selector: ParsedSelector): boolean;
  /** For each selector refused so far for want of a class, an id or a tag, one such name. */
  missingNames: Set<string>;
}

const ANY = { type: 'universal', namespace: null } as Selector;
/** Attributes that browsers and scripts set with no word to show for it. */
const ALWAYS_CHANGING = /^(aria-.*|style|open|hidden|disabled|checked|selected|value|inert|tabindex|role)$/;

export function createUsage(index: ElementIndex, words: Set<string>, soughtIds: Set<string>): Usage {
  const missingNames = new Set<string>();
  const verdicts = new Map<string, boolean>();
  // As in `'size-' + number`.
  const prefixes = [...words].filter((word) => /^[a-z][\w-]{2,}[-_]$/i.test(word) && !/^(u_|dm-|data-)$/.test(word));
  const isWord = (word: string) => words.has(word) || prefixes.some((prefix) => word.startsWith(prefix));
  const plainNameOf = (part: Selector) => nameOf(part) ?? (part.type === 'tag' ? part.name.toLowerCase() : undefined);

  function isOnPage(part: Selector): boolean {
    const name = plainNameOf(part);
    if (name) return index.named(name).length > 0;
    const key = JSON.stringify(part);
    if (!verdicts.has(key)) verdicts.set(key, index.hasMatch([part]));
    return verdicts.get(key) as boolean;
  }

  /** Whether a script may give this to an element that lacks it. */
  function mayBeAdded(part: Selector): boolean {
    if (part.type === 'tag') return !isOnPage(part) && words.has(part.name);
    if (part.type !== 'attribute') return false;
    const { name, value } = part;
    if (nameOf(part)) return isWord(value) && !(name === 'id' && isOnPage(part));
    if (name === 'class') return [...words].some((word) => word.includes(value.trim()));
    if (ALWAYS_CHANGING.test(name)) return true;
    const isSetAsData = name.startsWith('data-') && !index.named(`[${name}`).length && !!value && words.has(value);
    return isSetAsData || (words.has(name) && (words.has(value) || /^(true|false|\d*)$/.test(value)));
  }

  /** A script may put anything into an element that it looks up. One on another host is given an empty element. */
  function mayBeFilled(part: Selector): boolean {
    const name = nameOf(part);
    if (!name?.startsWith('#')) return false;
    const isEmpty = ({ childNodes }: Element) => !childNodes.some((child) => 'tagName' in child);
    return soughtIds.has(name.slice(1)) || index.named(name).some(isEmpty);
  }

  function mayMatch({ parts }: ParsedSelector): boolean {
    if (!parts) return true;
    const tested = parts.filter(({ type }) => type === 'tag' || type === 'attribute');
    const impossible = tested.filter((part) => !isOnPage(part) && !mayBeAdded(part));
    if (impossible.length) {
      const names = impossible.flatMap((part) => plainNameOf(part) ?? []);
      if (names[0] && !names.some((name) => missingNames.has(name))) missingNames.add(names[0]);
      return false;
    }
    // From the first thing that only a script can bring, nothing is known of the tree's shape.
    const firstNew = parts.findIndex((part) => tested.includes(part) && !isOnPage(part));
    const known =
      firstNew < 0 ? parts : parts.slice(0, Math.max(0, parts.slice(0, firstNew).findLastIndex(isCombinator)));
    const filled = known.findIndex(mayBeFilled);
    const inside = filled < 0 ? -1 : known.findIndex((part, at) => at > filled && isCombinator(part));
    const shape = known
      .slice(0, inside < 0 ? undefined : inside)
      .map((part) => (isCombinator(part) || (tested.includes(part) && !mayBeAdded(part)) ? part : ANY));
    return !shape.length || index.hasMatch(shape);
  }

  return {
    missingNames,
    mayMatch(selector) {
      let verdict = verdicts.get(selector.text);
      if (verdict === undefined) {
        try {
          verdict = mayMatch(selector);
        } catch {
          // The matcher does not know its syntax, which a browser may.
          verdict = true;
        }
        verdicts.set(selector.text, verdict);
      }
      return verdict;
    },
  };
}
