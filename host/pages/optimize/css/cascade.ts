// What a browser would compute for the page as it was sent, as far as that can be told without layout.
import { attribute, type Element } from '../../html/query';
import type { ElementIndex } from './element-index';
import { selectorsOf, specificityOf } from './selectors';
import { type Block, blocksOf, type Declaration, isFontFace, parseStyleAttribute, type Rule } from './sheet';

export interface Applied extends Declaration {
  block: Block;
  /** The preludes of the groups around it, such as `@media (max-width: 767px)`. */
  conditions: string[];
  /** Such as `before`. Absent for the element itself. */
  pseudoElement?: string;
}

export interface Cascade {
  /** The declarations of these properties that apply at rest, under any condition, from the weakest to the strongest. */
  declarationsOf(element: Element, properties: string[]): Applied[];
  /** The one that wins in a window of this width. It is not inherited. */
  winnerOf(element: Element, properties: string[], windowWidth: number, pseudoElement?: string): Applied | undefined;
}

type Ranked = Applied & { specificity: number };

/** Knows media types and widths. Any other feature counts as present, but for what few visitors have. */
export function holdsAt(condition: string, windowWidth: number): boolean {
  if (!/^@media/i.test(condition)) return !/^@supports\s+not\b/i.test(condition);
  const holds = (query: string) => {
    const bounds = [...query.matchAll(/(min|max)-(?:device-)?width\s*:\s*([\d.]+)(r?em)?/g)];
    const fits = bounds.every(([, side, size, em]) => {
      const pixels = Number(size) * (em ? 16 : 1);
      return side === 'min' ? windowWidth >= pixels : windowWidth <= pixels;
    });
    return (fits && !/\bprint\b|prefers-|-ms-|forced-colors/.test(query)) !== /^\s*not\b/.test(query);
  };
  return condition.slice('@media'.length).toLowerCase().split(',').some(holds);
}

export function createCascade(rules: Rule[], index: ElementIndex): Cascade {
  const tables = new Map<string, Map<Element, Ranked[]>>();
  const matches = new Map<Block, ReturnType<typeof matchesOf>>();

  function matchesOf(block: Block) {
    return selectorsOf(block).flatMap(({ parts }) => {
      const last = parts?.at(-1);
      const pseudoElement = last?.type === 'pseudo-element' ? last.name : undefined;
      try {
        if (!parts) return [];
        const elements = index.matching(
          pseudoElement ? [...parts.slice(0, -1), { type: 'universal', namespace: null } as never] : parts,
        );
        return elements.map((element) => ({ element, pseudoElement, specificity: specificityOf(parts) }));
      } catch {
        // A state or a vendor's pseudo-class, which no element has at rest.
        return [];
      }
    });
  }

  const matchesFor = (block: Block) => matches.get(block) ?? matches.set(block, matchesOf(block)).get(block) ?? [];

  function tableFor(properties: string[]) {
    const table = new Map<Element, Ranked[]>();
    const wantedOf = (block: Block) => block.declarations.filter(({ property }) => properties.includes(property));
    const add = (element: Element, ranked: Ranked[]) =>
      table.get(element)?.push(...ranked) ?? table.set(element, ranked);
    for (const [block, conditions] of blocksOf(rules)) {
      const wanted = isFontFace(block) ? [] : wantedOf(block);
      for (const { element, ...match } of wanted.length ? matchesFor(block) : []) {
        add(
          element,
          wanted.map((declaration) => ({ ...declaration, ...match, block, conditions })),
        );
      }
    }
    for (const element of index.named('[style')) {
      const block = parseStyleAttribute(attribute(element, 'style') ?? '');
      add(
        element,
        wantedOf(block).map((declaration) => ({ ...declaration, block, conditions: [], specificity: 1e9 })),
      );
    }
    // The sort is stable, so the later of two equals stays later.
    for (const ranked of table.values())
      ranked.sort((a, b) => Number(a.isImportant) - Number(b.isImportant) || a.specificity - b.specificity);
    return table;
  }

  function declarationsOf(element: Element, properties: string[]): Applied[] {
    const key = properties.join();
    if (!tables.has(key)) tables.set(key, tableFor(properties));
    return tables.get(key)?.get(element) ?? [];
  }

  return {
    declarationsOf,
    winnerOf: (element, properties, windowWidth, pseudoElement) =>
      declarationsOf(element, properties).findLast(
        (applied) =>
          applied.pseudoElement === pseudoElement && applied.conditions.every((each) => holdsAt(each, windowWidth)),
      ),
  };
}
