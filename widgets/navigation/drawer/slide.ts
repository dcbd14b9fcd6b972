import { childController, scopedStyle, scopedTimeout } from '../../../core/helpers/scope';
import { pushesContent } from './parts';

/**
 * Starts the slide in this frame, which restyles one element, and runs `finish` once that is painted.
 * Marking the drawer as open restyles everything in it, and would hold the first frame up.
 */
export function slideThen(drawer: HTMLElement, signal: AbortSignal, finish: () => void): void {
  // Not before, or the drawer would be seen sliding away as its styles arrive.
  drawer.classList.add('layout-drawer_animate');
  if (pushesContent(drawer)) {
    finish();
    return;
  }

  const starting = childController(signal);
  function run() {
    // First, so that no style is computed between the two and the slide goes on undisturbed.
    finish();
    starting.abort();
  }
  scopedStyle(drawer, starting.signal, 'transform', 'translate(0)');
  scopedTimeout(run, 0, starting.signal);
  // Or an Escape that comes first would be lost.
  addEventListener('keydown', run, { capture: true, signal: starting.signal });
}
