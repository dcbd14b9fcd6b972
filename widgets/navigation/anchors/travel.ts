import { all } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { coveredHeight, HEADERS } from '../shared/headers';
import { watchSizes } from '../shared/sizes';

const GLIDE_MS = 400;

export const jumpTo = (top: number): void => scrollTo({ top, behavior: 'instant' });

/** The element and all that holds it. One of them changes size whenever it is pushed down the page. */
export function lineageOf(element: Element | null): Element[] {
  return element ? [element, ...lineageOf(element.parentElement)] : [];
}

/** The scroll position that puts `target` just below the header. */
export function destinationOf(target: Element): number {
  const margin = parseFloat(getComputedStyle(target).scrollMarginTop) || 0;
  return scrollY + target.getBoundingClientRect().top - coveredHeight() - margin;
}

/** Goes to `target`, and stays on it while images arrive and the header shrinks, until the visitor takes over. */
export function travelTo(target: HTMLElement, glides: boolean, { scheduler, signal }: WidgetContext): AbortController {
  const journey = childController(signal);
  const listening = { passive: true, capture: true, signal: journey.signal };
  const duration = glides && !prefersReducedMotion() ? GLIDE_MS : 0;
  const start = performance.now();
  const from = scrollY;

  function hold() {
    let held: number;
    const aim = () => {
      jumpTo(destinationOf(target));
      held = scrollY;
    };
    // The browser's own call also moves the panes that the target lies in.
    target.scrollIntoView({ behavior: 'instant' });
    aim();
    watchSizes([...lineageOf(target), ...all(HEADERS)], aim, journey.signal);
    // The scroll bar and scripts move the page with no input event. The browser's anchoring keeps the target in place.
    const hasLeft = () => Math.abs(scrollY - held) > 2 && Math.abs(scrollY - destinationOf(target)) > 2;
    addEventListener('scroll', () => hasLeft() && journey.abort(), listening);
  }

  function step() {
    const progress = (performance.now() - start) / duration;
    if (!(progress < 1)) return hold;
    const top = from + (destinationOf(target) - from) * (1 - (1 - progress) ** 3);
    scheduler.frame(step, journey.signal);
    return () => jumpTo(top);
  }

  for (const type of ['wheel', 'pointerdown', 'keydown', 'popstate'])
    addEventListener(type, () => journey.abort(), listening);
  scheduler.frame(step, journey.signal);
  return journey;
}
