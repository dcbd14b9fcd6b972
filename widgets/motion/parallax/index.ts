import { FAR } from '../../../adapters/platform/lighter-pictures';
import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { prefersReducedMotion, watchPresence } from '../../../core/helpers/motion';
import { childController, onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { parallaxOffset } from './offset';

const SELECTOR_ATTRIBUTE = 'data-background-parallax-selector';
const POSITION = 'background-position';

/** A row can be found twice: by its class, and through the wrapper's selector. */
const moving = new WeakSet<Element>();

async function moveBackground(row: HTMLElement, { load, signal }: WidgetContext) {
  const hasPicture =
    getComputedStyle(row).backgroundImage !== 'none' ||
    row.matches(`[data-background-image],[data-gallery-bg],[${FAR}]`);
  if (!hasPicture || moving.has(row) || row.matches('.dmSectionNoParallax')) return;
  moving.add(row);
  onAbort(signal, () => moving.delete(row));

  const { scroll, effect } = await load('signals');
  const velocity = toNumber(row.dataset.parallaxVelocity);
  let isSeen = false;
  let following: AbortController | undefined;

  function follow() {
    following?.abort();
    if (!isSeen) return;
    const { top, height } = row.getBoundingClientRect();
    const pageTop = top + scrollY;
    // Unlike `innerHeight`, this stays put when a phone's address bar slides away.
    const windowHeight = document.documentElement.clientHeight;
    following = childController(signal);
    effect(() => {
      const offset = parallaxOffset(pageTop - scroll.value, height, windowHeight, velocity);
      row.style.setProperty(POSITION, `50% ${offset.toFixed(1)}px`, 'important');
    }, following.signal);
  }

  scopedStyle(row, signal, 'background-attachment', 'fixed');
  const before = [row.style.getPropertyValue(POSITION), row.style.getPropertyPriority(POSITION)] as const;
  onAbort(signal, () => row.style.setProperty(POSITION, ...before));
  watchPresence(
    row,
    (seen) => {
      isSeen = seen;
      follow();
    },
    signal,
  );
  const resizes = new ResizeObserver(follow);
  resizes.observe(row);
  resizes.observe(document.body);
  onAbort(signal, () => resizes.disconnect());
}

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  // iOS, the only system with this property, cannot fix a background to the window.
  if (prefersReducedMotion() || CSS.supports('-webkit-touch-callout', 'none')) return;
  const selector = readAttribute(element, SELECTOR_ATTRIBUTE);
  const rows = element.hasAttribute(SELECTOR_ATTRIBUTE) ? (selector ? all(selector, element) : []) : [element];
  await Promise.all(rows.map((row) => moveBackground(row, runtime)));
}
