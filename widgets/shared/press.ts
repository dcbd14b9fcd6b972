import { closestTo } from '../../core/helpers/dom';
import { isUnhandledActivation, presentAsButton } from '../../core/helpers/keyboard';

interface PressOptions {
  signal: AbortSignal;
  /** The controls are whatever matches at or below `root`, now or later, and the caller gives them their role. */
  selector?: string;
  /** The click's default stands, so that a link in the control is still followed. */
  keepsDefault?: boolean;
}

/** Makes `root` a button that answers a click, Enter and Space. A key becomes a click, which owners' scripts hear too. */
export function onPress(
  root: HTMLElement,
  act: (control: HTMLElement, event: MouseEvent) => unknown,
  { signal, selector, keepsDefault }: PressOptions,
): void {
  const controlOf = (event: Event) => (selector ? closestTo(event, selector) : root);

  function onClick(event: MouseEvent) {
    const control = controlOf(event);
    if (!control) return;
    if (!keepsDefault) event.preventDefault();
    act(control, event);
  }

  function onKey(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    const isPress = isUnhandledActivation(event) || (event.key === ' ' && target.matches('a[role=button]'));
    // A control inside this one has had the key already.
    if (!isPress || event.defaultPrevented || !controlOf(event)) return;
    event.preventDefault();
    if (!event.repeat) target.click();
  }

  if (!selector) presentAsButton(root);
  root.addEventListener('click', onClick, { signal });
  root.addEventListener('keydown', onKey, { signal });
}
