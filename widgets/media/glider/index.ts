import Glider from 'glider-js';
import { all, closestTo } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';

interface GliderOptions {
  slidesToShow: number;
  /** A mouse drag has ended, this many pixels to the right of where it began. The track is left where it is. */
  onDragEnd(distance: number): void;
  signal: AbortSignal;
}

/** Scrolls until the slide at `position`, counted from the left, is the first in view. */
export type Glide = (position: number, milliseconds: number) => Promise<void>;

// The published types leave out the last two arguments.
type ScrollTo = (left: number, milliseconds: number, done: () => void) => void;

const CLICK_TOLERANCE = 5;

const isInField = (event: Event) => !!closestTo(event, 'input,select,textarea');

/**
 * Adds animated scrolling and mouse dragging to `viewport`, which must be left to right, and whose
 * first child holds the slides. Everything is undone when the signal aborts.
 */
function attachGlider(viewport: HTMLElement, { slidesToShow, onDragEnd, signal }: GliderOptions): Glide {
  class ScopedGlider extends Glider<HTMLElement> {
    // Glider's `destroy` swaps the element for a clone, so its listeners end with the signal instead.
    // Touch scrolls natively, and the observer below also sees resizes that the window does not.
    event(target: EventTarget, action: string, listeners: Record<string, EventListener>) {
      for (const [type, listener] of Object.entries(listeners)) {
        // Glider would keep a press from giving a field the focus.
        const unlessInField: EventListener = (event) => (type === 'mousedown' && isInField(event)) || listener(event);
        if (action === 'add' && type.startsWith('mouse')) target.addEventListener(type, unlessInField, { signal });
      }
    }

    // For Glider's own arrows and dots, this would measure and restyle every slide at every step.
    override updateControls() {}
  }

  const glider = new ScopedGlider(viewport, {
    slidesToShow,
    skipTrack: true,
    draggable: true,
    dragVelocity: 1,
    resizeLock: false,
  });
  const resizes = new ResizeObserver(() => viewport.clientWidth && glider.refresh(false));
  resizes.observe(viewport);

  let pressedAt: number | undefined;
  let wasDragged = false;
  function release({ clientX }: MouseEvent) {
    if (pressedAt === undefined) return;
    const distance = clientX - pressedAt;
    wasDragged = Math.abs(distance) > CLICK_TOLERANCE;
    pressedAt = undefined;
    onDragEnd(distance);
  }
  function swallowClickAfterDrag(event: MouseEvent) {
    if (!wasDragged || !event.detail) return;
    wasDragged = false;
    event.preventDefault();
    event.stopPropagation();
  }
  viewport.addEventListener('mousedown', (event) => isInField(event) || (pressedAt = event.clientX), { signal });
  viewport.addEventListener('mouseup', release, { signal });
  viewport.addEventListener('mouseleave', release, { signal });
  viewport.addEventListener('click', swallowClickAfterDrag, { signal, capture: true });

  onAbort(signal, () => {
    resizes.disconnect();
    glider.animate_id++;
    Reflect.deleteProperty(viewport, '_glider');
    viewport.classList.remove('glider', 'draggable');
    for (const part of all('.glider-track,.glider-slide', viewport)) {
      part.classList.remove('glider-track', 'glider-slide');
      part.style.width = part.style.height = '';
    }
  });

  return (position, milliseconds) =>
    new Promise((arrive) => {
      // A new number ends the animation in progress.
      glider.animate_id++;
      (glider.scrollTo as ScrollTo)(position * glider.itemWidth, milliseconds, arrive);
    });
}

export const startService = () => ({ attachGlider });
