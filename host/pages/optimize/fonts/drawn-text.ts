// Which face draws which text on the page as it is sent. A mistake here costs bytes or a shift, and never a glyph.
import { attribute, type Element } from '../../html/query';
import type { Draft } from '../draft';
import { type Face, unquote, weightOf } from './faces';
import { stringsIn } from './needs';

export interface DrawnText {
  text: string;
  weight: number;
}

interface TextStyle {
  families: string[];
  weight: number;
  isItalic: boolean;
}

const WINDOW_WIDTHS = { mobile: 390, tablet: 820, desktop: 1366 };
const PROPERTIES = { family: ['font', 'font-family'], weight: ['font', 'font-weight'], style: ['font', 'font-style'] };
const AFTER_SIZE = /(?:[\d.](?:[a-z]+|%)|small|medium|large)(?:\s*\/\s*\S+)?\s+(.+)$/s;
const INHERITS = /^(inherit|unset)$/;

const parentOf = ({ parentNode }: Element) => (parentNode && 'tagName' in parentNode ? parentNode : undefined);

/** The key of the faces that come nearest to a style. */
function keyFor({ families, weight, isItalic }: TextStyle, faces: Face[]): string | undefined {
  const family = families.find((name) => faces.some((face) => face.family === name));
  const distanceOf = ({ weights: [lightest, boldest], isItalic: slants }: Face) =>
    Math.max(0, lightest - weight, weight - boldest) + (slants === isItalic ? 0 : 1000);
  return faces.filter((face) => face.family === family).sort((a, b) => distanceOf(a) - distanceOf(b))[0]?.key;
}

/** By the faces' `key`. */
export function findDrawnText({ cascade, device, index }: Draft, faces: Face[]): Map<string, DrawnText[]> {
  const drawn = new Map<string, DrawnText[]>();
  const winnerOf = (element: Element, properties: string[], pseudoElement?: string) =>
    cascade.winnerOf(element, properties, WINDOW_WIDTHS[device], pseudoElement);
  const variableOf = (element: Element | undefined, name: string): string | undefined =>
    element && (winnerOf(element, [name])?.value ?? variableOf(parentOf(element), name));

  function styleOf(element: Element, inherited: TextStyle, pseudoElement?: string): TextStyle {
    const read = (properties: string[]) => {
      const winner = winnerOf(element, properties, pseudoElement);
      const value = winner?.value
        .replace(/var\(\s*(--[\w-]+)\s*,?([^)]*)\)/g, (_, name, fallback) => variableOf(element, name) ?? fallback)
        .toLowerCase();
      return value && !INHERITS.test(value) ? { value, isShorthand: winner?.property === 'font' } : undefined;
    };
    const [family, weight, style] = Object.values(PROPERTIES).map(read);
    const list = family?.isShorthand ? AFTER_SIZE.exec(family.value)?.[1] : family?.value;
    const tag = pseudoElement ? '' : element.tagName;
    const weightWord = weight && (/\bbold|\b\d{3}(?=\s|$)/.exec(weight.value)?.[0] ?? 'normal');
    return {
      families: list?.split(',').map(unquote) ?? inherited.families,
      weight: weightWord ? weightOf(weightWord) : /^(b|strong|th|h\d)$/.test(tag) ? 700 : inherited.weight,
      isItalic: style ? /italic|oblique/.test(style.value) : /^(i|em)$/.test(tag) || inherited.isItalic,
    };
  }

  function note(text: string, style: TextStyle) {
    const key = text.trim() && keyFor(style, faces);
    if (key) drawn.set(key, [...(drawn.get(key) ?? []), { text: text.trim(), weight: style.weight }]);
  }

  function visit(element: Element, inherited: TextStyle) {
    if (/^(head|script|style|noscript|svg)$/.test(element.tagName)) return;
    const style = styleOf(element, inherited);
    note(attribute(element, 'placeholder') ?? '', style);
    for (const pseudoElement of ['before', 'after']) {
      const content = winnerOf(element, ['content'], pseudoElement)?.value;
      if (content) note(stringsIn(content), styleOf(element, style, pseudoElement));
    }
    for (const child of element.childNodes) {
      if ('tagName' in child) visit(child, style);
      else if ('value' in child) note(child.value, style);
    }
  }

  for (const root of index.named('html')) visit(root, { families: [], weight: 400, isItalic: false });
  return drawn;
}
