import { closestTo } from '../../../core/helpers/dom';
import { isUnhandledActivation } from '../../../core/helpers/keyboard';

/** Handles clicks, and Enter or Space, on whatever matches `selector` at or below `root`, now or later. */
export function delegatePress(
  root: HTMLElement,
  selector: string,
  listener: (control: HTMLElement) => void,
  signal: AbortSignal,
): void {
  function handle(event: Event) {
    const control = closestTo(event, selector);
    if (!control) return;
    event.preventDefault();
    listener(control);
  }
  root.addEventListener('click', handle, { signal });
  root.addEventListener('keydown', (event) => isUnhandledActivation(event) && handle(event), { signal });
}
