import { isRightToLeft } from '../../../core/helpers/dom';
import { scopedStyle } from '../../../core/helpers/scope';
import type { Device } from '../../../core/types';
import type { Kind } from './kind';

const PHONE_WIDTH = 190;
const TABLET_WIDTH = 240;
/** Only a swipe from here or from the top bar opens it. Elsewhere it belongs to the page's sliders. */
const EDGE_WIDTH = 32;

/** The menu lies still, and the page slides aside to uncover it. */
export function slideRightKind(menu: HTMLElement, device: Device): Kind {
  const pane = document.getElementById('dmSlideRightNavRight');
  if (!pane) throw new Error('#dmSlideRightNavRight, the pane that slides, is not on the page');
  const bar = document.getElementById('slideRightNav');
  const width = device === 'mobile' ? PHONE_WIDTH : TABLET_WIDTH;
  const direction = isRightToLeft(menu) ? -1 : 1;

  return {
    triggers: '#toggleMenuTrigger',
    swipeDistance: 20,
    closingMs: 300,
    isClosingSwipe: (x, y) => -x * direction > Math.abs(y),
    isOpeningSwipe(x, y, { clientX, target }) {
      const isFromEdge = (direction > 0 ? clientX : innerWidth - clientX) < EDGE_WIDTH;
      return x * direction > Math.abs(y) && (isFromEdge || !!bar?.contains(target as Node));
    },
    show(whileOpen, whileSeen) {
      const styles = {
        display: 'block',
        position: 'fixed',
        inset: direction > 0 ? '0 auto 0 0' : '0 0 0 auto',
        width: `${width}px`,
        overflow: 'hidden auto',
        'touch-action': 'pan-y pinch-zoom',
      };
      const isBarFixed = bar && getComputedStyle(bar).position === 'fixed';
      const paneTop = pane.getBoundingClientRect().top;
      for (const [property, value] of Object.entries(styles)) scopedStyle(menu, whileSeen, property, value);
      // A phone would zoom out to fit the part of the page that has left the window.
      scopedStyle(pane.parentElement as HTMLElement, whileSeen, 'overflow-x', 'hidden');
      // A transform makes a fixed bar scroll with the pane. This one lasts until the pane is back.
      if (isBarFixed) scopedStyle(bar, whileSeen, 'top', `${-paneTop}px`);
      scopedStyle(pane, whileSeen, 'will-change', 'transform');
      scopedStyle(pane, whileOpen, 'transform', `translateX(${width * direction}px)`);
    },
  };
}
