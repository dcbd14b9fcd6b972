import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Kind } from './kind';

const SLIDE_MS = 500;

/** The slide-down and slide-up navs, which unroll from their trigger's bar, and the popup nav, which fills the window. */
export function panelKind(panel: HTMLElement): Kind {
  const isPopup = panel.matches('.popupNavMain');
  const rises = panel.id === 'slideUpNav';
  const rolledUp = rises ? 'inset(100% 0 0)' : 'inset(0 0 100%)';
  const frames = isPopup ? { opacity: [0, 1] } : { clipPath: [rolledUp, 'inset(0)'] };
  const duration = prefersReducedMotion() ? 0 : SLIDE_MS;

  return {
    triggers: '#slideDownTrigger,.slideDownTrigger',
    swipeDistance: 10,
    closingMs: duration,
    // A long menu needs the gesture for its own scrolling.
    isClosingSwipe: (x, y) =>
      !isPopup && panel.scrollHeight <= panel.clientHeight + 1 && (rises ? y : -y) > Math.abs(x),
    show(whileOpen, whileSeen, trigger) {
      const bar = (trigger.closest('.dmHeader,.dmFooter') ?? trigger).getBoundingClientRect();
      // The trigger stays uncovered, as it is also the way to close.
      const edge = Math.max(0, rises ? innerHeight - bar.top : bar.bottom);
      const inset = edge < innerHeight / 2 ? edge : 0;
      const styles = {
        display: 'block',
        position: 'fixed',
        left: '0',
        top: rises ? 'auto' : `${inset}px`,
        bottom: rises ? `${inset}px` : isPopup ? '0' : 'auto',
        'max-height': `calc(100% - ${inset}px)`,
        'overflow-y': 'auto',
      };
      for (const [property, value] of Object.entries(styles)) scopedStyle(panel, whileSeen, property, value);
      if (isPopup) scopedClass(document.body, whileOpen, 'popupNavActive');
      const slide = panel.animate(frames, { duration, easing: 'ease-out', fill: 'both' });
      onAbort(whileOpen, () => slide.reverse());
      onAbort(whileSeen, () => slide.cancel());
    },
  };
}
