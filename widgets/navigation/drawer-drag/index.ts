import { isRightToLeft } from '../../../core/helpers/dom';
import { childController, scopedStyle, scopedTimeout } from '../../../core/helpers/scope';

const CLOSE_DISTANCE = 50;
/** Less than this is a tap with an unsteady finger. */
const DRAG_START_DISTANCE = 10;

/** -1 if the drawer leaves by the left edge, 1 by the right. */
function exitSide(drawer: HTMLElement): number {
  // Whether right to left flips the drawer is up to the site's CSS, so its position is the best witness.
  const { left, right } = drawer.getBoundingClientRect();
  const offCentre = left + right - document.documentElement.clientWidth;
  if (Math.abs(offCentre) > 2) return Math.sign(offCentre);
  return (drawer.dataset.origin === 'side-reverse') === isRightToLeft(drawer) ? -1 : 1;
}

/** Lets the open drawer follow a finger or a mouse towards its edge, and closes it past 50 px. */
function closeByDragging(drawer: HTMLElement, close: () => void, signal: AbortSignal): void {
  const isTop = drawer.dataset.origin === 'top';
  const needsItsOwnScrolling = () => isTop && drawer.scrollHeight > drawer.clientHeight + 1;
  const isForbidden = () => drawer.matches('[forbid-dragging]:not([forbid-dragging=false]),.forbid-dragging');
  let isDragging = false;

  function onPointerDown(press: PointerEvent) {
    const isTextField = (press.target as Element).matches('input,textarea,select');
    if (!press.isPrimary || press.button || isTextField || isForbidden() || needsItsOwnScrolling()) return;
    const direction = isTop ? -1 : exitSide(drawer);
    const gesture = childController(signal);
    const listening = { signal: gesture.signal };
    let distance = 0;

    function onMove({ clientX, clientY, isPrimary }: PointerEvent) {
      if (!isPrimary) return;
      const [x, y] = [clientX - press.clientX, clientY - press.clientY];
      distance = Math.max(0, (isTop ? y : x) * direction);
      if (!isDragging && distance > Math.max(DRAG_START_DISTANCE, Math.abs(isTop ? x : y))) {
        isDragging = true;
        scopedStyle(drawer, gesture.signal, 'transition', 'none');
        scopedStyle(drawer, gesture.signal, 'user-select', 'none');
      }
      if (isDragging)
        drawer.style.setProperty('transform', `translate${isTop ? 'Y' : 'X'}(${distance * direction}px)`, 'important');
    }

    function onRelease({ type }: PointerEvent) {
      const wasDragging = isDragging;
      gesture.abort();
      if (!wasDragging) return;
      swallowClick();
      if (type === 'pointerup' && distance > CLOSE_DISTANCE) close();
    }

    gesture.signal.addEventListener('abort', () => {
      if (isDragging) drawer.style.removeProperty('transform');
      isDragging = false;
    });
    addEventListener('pointermove', onMove, listening);
    addEventListener('pointerup', onRelease, listening);
    addEventListener('pointercancel', onRelease, listening);
    // A mouse would otherwise pick up the link or the logo under it.
    drawer.addEventListener('dragstart', (event) => event.preventDefault(), listening);
  }

  drawer.addEventListener('pointerdown', onPointerDown, { signal });
  // Keeps the browser from taking the gesture for a scroll. `touch-action` could not, as sub-menus change what scrolls.
  drawer.addEventListener(
    'touchmove',
    (event) => {
      if (isDragging && event.cancelable) event.preventDefault();
    },
    { passive: false, signal },
  );
}

/** A mouse drag that began on a link ends with a click on it. */
function swallowClick() {
  const swallowing = new AbortController();
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', swallow, { capture: true, signal: swallowing.signal });
  scopedTimeout(() => swallowing.abort(), 0, swallowing.signal);
}

export const startService = () => ({ closeByDragging });
