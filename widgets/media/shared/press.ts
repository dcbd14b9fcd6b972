import { isUnhandledActivation } from '../../../core/helpers/keyboard';

/** Calls `listener` for a click, and for Enter or Space on an element that only has the role of a button. */
export function onPress(element: HTMLElement, listener: (event: Event) => void, signal: AbortSignal): void {
  element.addEventListener('click', listener, { signal });
  element.addEventListener(
    'keydown',
    (event) => {
      if (!isUnhandledActivation(event) || !(event.target as Element).matches('[role=button]')) return;
      event.preventDefault();
      listener(event);
    },
    { signal },
  );
}
