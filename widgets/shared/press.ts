import { isUnhandledActivation, presentAsButton } from '../../core/helpers/keyboard';

/** Makes any element a button that answers a click, Enter and Space. */
export function onPress(control: HTMLElement, act: (event: MouseEvent) => void, signal: AbortSignal): void {
  presentAsButton(control);
  control.addEventListener('click', act, { signal });
  control.addEventListener(
    'keydown',
    (event) => {
      if (event.target !== control || !isUnhandledActivation(event)) return;
      event.preventDefault();
      control.click();
    },
    { signal },
  );
}
