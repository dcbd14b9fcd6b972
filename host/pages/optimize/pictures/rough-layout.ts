// Guesses where a page's elements lie, with no browser. Widths err on the large side. A wrong height costs only time.
import { attribute, type Element, matcherFor } from '../../html/query';
import type { Draft } from '../draft';
import type { Size } from './codec';
import { type RestingStyle, restingStyle } from './resting-style';

export interface Box extends Size {
  top: number;
  /** False for what is hidden until the visitor asks for it. */
  isShown: boolean;
  style: RestingStyle;
}

export interface Layout {
  window: Size;
  boxes: Map<Element, Box>;
}

interface Context {
  width: number;
  /** Only if the CSS gives one, since a percentage of any other is `auto`. */
  height?: number;
  /** Of the nearest positioned ancestor. */
  anchorWidth: number;
  fontSize: number;
  isShown: boolean;
}

const DRAWS_NOTHING = /^(head|script|style|template|noscript|link|meta|source)$/;
const INLINE = /^(a|span|b|strong|i|em|u|font|label|picture)$/;
const opensLater = matcherFor('[hidden],.layout-drawer,#hamburger-drawer,.hamburger-drawer,.dmPopup,.slides>li~li');
/** The site's CSS hides every slide, and the slider shows this one. */
const isFirstSlide = matcherFor('.flexslider .slides>li:first-child');
/** Narrower boxes are collapsed, and grow when they open. */
const NARROWEST = 12;
const [LETTER_EMS, LINE_EMS] = [0.5, 1.4];

export function roughLayout(draft: Draft, window: Size, sizes: Map<Element, Size | undefined>): Layout {
  const boxes = new Map<Element, Box>();

  function sizeOfImage(element: Element, style: RestingStyle, around: number): Size | undefined {
    const natural = sizes.get(element);
    if (!natural) return undefined;
    const lengthOf = (name: string, whole?: number) =>
      style.length(name, whole, style.value(name) ?? attribute(element, name));
    const [given, height] = [lengthOf('width', around), lengthOf('height')];
    const ratio = natural.width / natural.height;
    const free = Math.min(height ?? natural.height, style.length('max-height') ?? Infinity) * ratio;
    const isFree = /^(auto|)$/.test(style.value('width') ?? '');
    const width = Math.min(given ?? (isFree ? free : around), style.length('max-width', around) ?? Infinity);
    return { width, height: height ?? width / ratio };
  }

  function widthOf(element: Element, style: RestingStyle, around: number): number {
    const isInline = (style.value('display') ?? (INLINE.test(element.tagName) && 'inline')) === 'inline';
    if (isInline) return around;
    const grows = Number.parseFloat(style.value('flex-grow') ?? style.value('flex') ?? '0') > 0;
    const given = grows ? undefined : style.length('width', around);
    const width = Math.min(given ?? around, style.length('max-width', around) ?? Infinity);
    return Math.max(width < NARROWEST ? around : width, style.length('min-width', around) ?? 0);
  }

  /** Gives the height of all of them. */
  function placeChildren(parent: Element, style: RestingStyle, top: number, context: Context): number {
    const isRow = /flex/.test(style.value('display') ?? '') && !/column/.test(style.value('flex-direction') ?? '');
    const neverWraps = parent.tagName === 'tr' || (isRow && !/^wrap/.test(style.value('flex-wrap') ?? ''));
    let [lineTop, lineHeight, x, letters] = [top, 0, 0, 0];
    for (const child of parent.childNodes) {
      if ('value' in child) letters += child.value.replace(/\s+/g, ' ').trim().length;
      if (!('tagName' in child) || DRAWS_NOTHING.test(child.tagName)) continue;
      const own = restingStyle(draft, child, window, context.fontSize);
      const isOutOfFlow = /absolute|fixed/.test(own.value('position') ?? '');
      const around = isOutOfFlow
        ? own.value('position') === 'fixed'
          ? window.width
          : context.anchorWidth
        : context.width;
      const size = sizeOfImage(child, own, around) ?? { width: widthOf(child, own, around) };
      const isBeside = neverWraps || /cell/.test(own.value('display') ?? '') || x + size.width <= context.width + 1;
      if (!isOutOfFlow && !isBeside) [lineTop, lineHeight, x] = [lineTop + lineHeight, 0, 0];
      const height = place(child, own, size, isOutOfFlow ? top : lineTop, context);
      if (!isOutOfFlow && height) [lineHeight, x] = [Math.max(lineHeight, height), x + size.width];
    }
    const lines = Math.ceil((letters * context.fontSize * LETTER_EMS) / Math.max(context.width, NARROWEST));
    return lineTop + lineHeight - top + lines * context.fontSize * LINE_EMS;
  }

  /** Gives the height that it takes, margins included. */
  function place(element: Element, style: RestingStyle, size: Partial<Size>, from: number, outer: Context): number {
    const { width = outer.width } = size;
    const isShown =
      outer.isShown && (style.value('display') !== 'none' || isFirstSlide(element)) && !opensLater(element);
    const [marginTop, marginBottom] = style.edges('margin', outer.width);
    const [paddingTop, paddingBottom] = style.edges('padding', outer.width);
    const top = from + marginTop;
    const box = { top, width, height: 0, isShown, style };
    boxes.set(element, box);
    const givenHeight = size.height ?? style.length('height', outer.height);
    const content = placeChildren(element, style, top + paddingTop, {
      width,
      height: givenHeight,
      anchorWidth: (style.value('position') ?? 'static') === 'static' ? outer.anchorWidth : width,
      fontSize: style.length('font-size', outer.fontSize) ?? outer.fontSize,
      isShown,
    });
    const inner = givenHeight ?? content + paddingTop + paddingBottom;
    box.height = Math.max(Math.min(inner, style.length('max-height') ?? Infinity), style.length('min-height') ?? 0);
    return isShown ? Math.max(0, marginTop + box.height + marginBottom) : 0;
  }

  const [root] = draft.index.named('html');
  const start = { width: window.width, anchorWidth: window.width, fontSize: 16, isShown: true };
  if (root) place(root, restingStyle(draft, root, window, start.fontSize), {}, 0, start);
  return { window, boxes };
}
