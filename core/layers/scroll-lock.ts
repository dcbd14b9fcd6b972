import { onAbort, scopedStyle } from '../helpers/scope';

function isInsideScroller(target: EventTarget | null): boolean {
  for (let node = target as Element | null; node && node !== document.body; node = node.parentElement) {
    const overflows = node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth;
    if (overflows && /auto|scroll/.test(getComputedStyle(node).overflow)) return true;
  }
  return false;
}

/** Stops the page from scrolling until `signal` aborts, then puts it back exactly where it was. */
export function lockScroll(signal: AbortSignal): void {
  const root = document.documentElement;
  const { scrollX: left, scrollY: top } = window;
  const hasScrollbar = innerWidth > root.clientWidth && !matchMedia('(pointer:coarse)').matches;
  // The window takes its overflow from the body unless the root sets one. Locking the other would break sticky headers.
  const scroller = getComputedStyle(root).overflowY === 'visible' ? document.body : root;

  if (hasScrollbar) scopedStyle(root, signal, 'scrollbar-gutter', 'stable');
  scopedStyle(scroller, signal, 'overflow-x', 'hidden');
  scopedStyle(scroller, signal, 'overflow-y', 'hidden');

  // iOS scrolls by touch in spite of `overflow: hidden`. Two fingers are a zoom, which stays allowed.
  document.addEventListener(
    'touchmove',
    (event) => {
      const isZoomed = (window.visualViewport?.scale ?? 1) > 1;
      const isSlider = (event.target as Element).matches?.('input[type=range]');
      if (event.touches.length > 1 || isZoomed || isSlider || isInsideScroller(event.target)) return;
      if (event.cancelable) event.preventDefault();
    },
    { passive: false, signal },
  );

  onAbort(signal, () => {
    if (scrollX !== left || scrollY !== top) scrollTo({ left, top, behavior: 'instant' });
  });
}
