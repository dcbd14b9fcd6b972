import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { listedItems } from '../shared/items';
import { SELECTED } from '../shared/links';
import { followSwipe } from '../shared/swipe';

const SWIPE_DISTANCE = 10;

/** A strip of links that scrolls sideways: natively under a finger, and by dragging with a mouse. */
export default function mount(nav: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const strip = nav.querySelector('ul');
  // A links menu has its own overflow, and scrolling would cut off sub-menus.
  if (
    !listedItems(strip, runtime).length ||
    !strip ||
    strip.closest('.desktopNavWrapper') ||
    strip.querySelector(':scope ul a')
  )
    return;

  scopedStyle(strip, signal, 'overflow-x', 'auto');
  scopedStyle(strip, signal, 'white-space', 'nowrap');
  // The browser would pick a link up after a few pixels, and drop its click.
  for (const link of strip.querySelectorAll('a')) scopedAttribute(link, signal, 'draggable', 'false');
  const selected = strip.querySelector(`.${SELECTED},.navItemSelectedServer`)?.getBoundingClientRect();
  if (selected) {
    const { left, right } = strip.getBoundingClientRect();
    strip.scrollLeft += (selected.left + selected.right - left - right) / 2;
  }

  function onPointerDown(press: PointerEvent) {
    const pane = press.currentTarget as HTMLElement;
    const from = pane.scrollLeft;
    if (press.pointerType === 'mouse') followSwipe(press, SWIPE_DISTANCE, (x) => (pane.scrollLeft = from - x), signal);
  }
  strip.addEventListener('pointerdown', onPointerDown, { signal });
}
