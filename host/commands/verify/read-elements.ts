// What is drawn on a page, element by element.
import type { Page } from 'playwright-core';

export type Box = [left: number, top: number, width: number, height: number];

export interface Drawn {
  /** As a person would look for it. */
  name: string;
  /** From the page's corner. A pseudo-element has none. */
  box?: Box;
  /** Around its own text. It tells one face from another where the computed styles are alike. */
  textBox?: Box;
  text?: string;
  picture?: 'shown' | 'broken';
  /** The values of `PROPERTIES`, a line each. */
  style: string;
}

export interface Reading {
  /** By their place in the tree. */
  elements: Record<string, Drawn>;
  /** Where video, canvases and frames are, whose pixels change by themselves. */
  moving: Box[];
  /** The part of the page that is on the screen. */
  screen: Box;
  height: number;
}

/** Sizes, margins and the like are missing because they show in the boxes. */
export const PROPERTIES = `display position visibility opacity z-index overflow-x overflow-y transform clip-path filter
  backdrop-filter mix-blend-mode box-shadow color background-color background-image background-size background-position
  background-repeat background-attachment background-clip border-top border-right border-bottom border-left border-radius
  font-family font-size font-weight font-style font-stretch font-variant-caps line-height letter-spacing word-spacing
  text-align text-transform text-decoration text-shadow text-overflow white-space direction list-style-type content
  object-fit object-position fill stroke cursor pointer-events animation-name`.split(/\s+/);

/** Runs in the page. JSON crosses to the host many times faster than objects do. */
function read(properties: string[]): string {
  const reading: Reading = {
    elements: {},
    moving: [],
    screen: [scrollX, scrollY, innerWidth, innerHeight],
    height: document.documentElement.scrollHeight,
  };
  const range = document.createRange();
  const onPage = ({ x, y, width, height }: DOMRect): Box => [x + scrollX, y + scrollY, width, height];
  const valuesOf = (style: CSSStyleDeclaration) => properties.map((name) => style.getPropertyValue(name)).join('\n');
  // The optimiser adds these tags, and wraps pictures, so neither may count towards an element's place.
  const childrenOf = (parent: Element): Element[] =>
    [...parent.children].flatMap((child) => {
      if (child.localName === 'picture') return childrenOf(child);
      return /^(head|link|style|script|noscript|source|template)$/.test(child.localName) ? [] : child;
    });

  function describe(element: Element, style: CSSStyleDeclaration): Drawn {
    const { localName, id, classList, childNodes } = element;
    const name = localName + (id ? `#${id}` : classList[0] ? `.${classList[0]}` : '');
    const drawn: Drawn = { name, box: onPage(element.getBoundingClientRect()), style: valuesOf(style) };
    const texts = [...childNodes].filter((node) => node instanceof Text && node.data.trim());
    if (texts[0]) {
      range.setStartBefore(texts[0]);
      range.setEndAfter(texts.at(-1) as Node);
      drawn.textBox = onPage(range.getBoundingClientRect());
      drawn.text = texts
        .map(({ textContent }) => textContent)
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim();
    }
    if (element instanceof HTMLImageElement)
      drawn.picture = element.complete && element.currentSrc && !element.naturalWidth ? 'broken' : 'shown';
    const showsPoster =
      element instanceof HTMLVideoElement &&
      element.poster &&
      element.paused &&
      !element.autoplay &&
      !element.played.length;
    if (/^(video|canvas|iframe|embed|object|marquee)$/.test(localName) && !showsPoster)
      reading.moving.push(drawn.box as Box);
    return drawn;
  }

  function visit(element: Element, place: string) {
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const drawn = (reading.elements[place] = describe(element, style));
    for (const pseudoElement of element instanceof HTMLElement ? ['::before', '::after'] : []) {
      const own = getComputedStyle(element, pseudoElement);
      if (own.content !== 'none' && own.display !== 'none')
        reading.elements[place + pseudoElement] = { name: drawn.name + pseudoElement, style: valuesOf(own) };
    }
    const counts: Record<string, number> = {};
    for (const child of childrenOf(element)) {
      const { localName } = child;
      visit(child, `${place}>${localName}${(counts[localName] = (counts[localName] ?? 0) + 1)}`);
    }
  }

  visit(document.documentElement, '');
  return JSON.stringify(reading);
}

export const readElements = async (page: Page): Promise<Reading> => JSON.parse(await page.evaluate(read, PROPERTIES));
