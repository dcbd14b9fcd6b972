import { scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';

const EDGE = 8;

/** Keeps an open list inside the window. It goes by where the list is, so it needs no word on direction. */
export function fitInWindow(list: HTMLElement, item: HTMLElement, signal: AbortSignal): void {
  const set = (property: string, value: number | string) =>
    scopedStyle(list, signal, property, typeof value === 'number' ? `${value}px` : value);
  const { left, right, top, bottom, width, height } = list.getBoundingClientRect();
  const parent = item.getBoundingClientRect();
  const room = document.documentElement.clientWidth;

  if (left < 0 || right > room) {
    const isBesideParent = top < parent.bottom - parent.height / 2 && bottom > parent.bottom - EDGE;
    const flipped = left < 0 ? parent.right : parent.left - width;
    const wanted = Math.max(EDGE, Math.min(isBesideParent ? flipped : left, room - width - EDGE));
    // From the item's own edge, because the list may be part way through a transition.
    const origin = (list.offsetParent ?? item).getBoundingClientRect().left;
    set('width', width);
    set('margin-left', 0);
    set('right', 'auto');
    set('left', wanted - origin);
  }

  if (bottom <= innerHeight) return;
  if (parent.top > height && top > parent.top + EDGE) {
    scopedClass(list, signal, 'openAbove');
    set('top', 'auto');
    set('bottom', '100%');
  } else if (top < innerHeight - 2 * parent.height) {
    scopedAttribute(list, signal, 'data-scrolls', '');
    set('max-height', innerHeight - top - 2 * EDGE);
    set('overflow-y', 'auto');
  }
}
