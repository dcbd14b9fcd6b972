// The ways out of an open drawer, beside the layer stack's Escape.
import { closestTo } from '../../../core/helpers/dom';
import type { BehaviourContext } from '../../../core/types';

export interface Opening {
  drawer: HTMLElement;
  opener: HTMLElement | undefined;
  /** Aborted by `close`. */
  signal: AbortSignal;
  close(): void;
}

/** Its code comes while the drawer slides in. The overlay, the trigger and Escape close it meanwhile. */
export function offerDragging({ drawer, signal, close }: Opening, { load, log }: BehaviourContext): void {
  load('drawer-drag').then(
    ({ closeByDragging }) => closeByDragging(drawer, close, signal),
    (error) => log.warn('cannot be dragged', error),
  );
}

/** `overlay` is the selector of what covers the page. */
export function closeOnLeaving({ drawer, signal, close }: Opening, overlay: string): void {
  document.addEventListener('click', (event) => closestTo(event, overlay) && close(), { signal });
  // A swipe on the overlay makes no click, and a tap there must not fall through to the page as one.
  document.addEventListener(
    'touchend',
    (event) => {
      if (!closestTo(event, overlay)) return;
      if (event.cancelable) event.preventDefault();
      close();
    },
    { passive: false, signal },
  );
  drawer.addEventListener(
    'click',
    (event) => {
      // A link that opens a sub-menu has had its default prevented by the nav, further in.
      if (closestTo(event, 'a[href]:not([href="#"])') && !event.defaultPrevented) close();
    },
    { signal },
  );
}
