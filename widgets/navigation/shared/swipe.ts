import { childController, scopedTimeout } from '../../../core/helpers/scope';

/**
 * Reports how far a finger or a mouse has moved since `press`, once that is more than `threshold`.
 * The click that ends such a movement is vetoed, so that no link is followed by accident.
 */
export function followSwipe(
  press: PointerEvent,
  threshold: number,
  onMove: (x: number, y: number) => void,
  signal: AbortSignal,
): void {
  if (!press.isPrimary || press.button) return;
  const gesture = childController(signal);
  const listening = { capture: true, signal: gesture.signal };
  let isSwipe = false;

  function track({ clientX, clientY, isPrimary }: PointerEvent) {
    if (!isPrimary) return;
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    isSwipe ||= Math.max(Math.abs(x), Math.abs(y)) > threshold;
    if (isSwipe) onMove(x, y);
  }

  function veto(click: Event) {
    if (!isSwipe) return;
    click.preventDefault();
    click.stopPropagation();
  }

  addEventListener('pointermove', track, listening);
  // Input outruns timers on a busy page, and the next press deserves its click.
  addEventListener('pointerdown', () => gesture.abort(), listening);
  addEventListener('click', veto, listening);
  addEventListener('dragstart', (event) => event.preventDefault(), listening);
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => scopedTimeout(() => gesture.abort(), 0, gesture.signal), listening);
  }
}
