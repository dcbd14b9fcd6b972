import type { Selector } from 'css-what';
import { attribute, type Element, matcherFor } from '../../html/query';
import { isCombinator, nameOf } from './selectors';

/** A page's elements by name, so that thousands of selectors need not each be tried on all of them. */
export interface ElementIndex {
  /** Takes `.class`, `#id`, `[attribute` or a tag. */
  named(name: string): Element[];
  names: string[];
  /** Throws for a selector that cannot be tried. */
  matching(parts: Selector[]): Element[];
  hasMatch(parts: Selector[]): boolean;
}

export function indexElements(elements: Element[]): ElementIndex {
  const byName = new Map<string, Element[]>();
  for (const element of elements) {
    const classes = attribute(element, 'class')?.match(/\S+/g) ?? [];
    const attributes = element.attrs.flatMap(({ name, value }) => [
      `[${name}`,
      ...(name === 'id' ? [`#${value}`] : []),
    ]);
    for (const name of new Set([element.tagName.toLowerCase(), ...classes.map((each) => `.${each}`), ...attributes])) {
      byName.get(name)?.push(element) ?? byName.set(name, [element]);
    }
  }
  const named = (name: string) => byName.get(name) ?? [];

  function candidatesFor(parts: Selector[]): Element[] {
    if (parts.some((part) => nameOf(part) && !byName.has(nameOf(part) as string))) return [];
    const names = parts.slice(parts.findLastIndex(isCombinator) + 1).flatMap((part) => {
      if (part.type === 'attribute') return nameOf(part) ?? `[${part.name.toLowerCase()}`;
      return part.type === 'tag' ? part.name.toLowerCase() : [];
    });
    return names.map(named).reduce((fewest, list) => (list.length < fewest.length ? list : fewest), elements);
  }

  // The matcher reorders the parts that it is given.
  const matcherOf = (parts: Selector[]) => matcherFor([structuredClone(parts)]);

  return {
    named,
    names: [...byName.keys()],
    matching(parts) {
      const candidates = candidatesFor(parts);
      return candidates.length ? candidates.filter(matcherOf(parts)) : [];
    },
    hasMatch(parts) {
      const candidates = candidatesFor(parts);
      return candidates.length > 0 && candidates.some(matcherOf(parts));
    },
  };
}
