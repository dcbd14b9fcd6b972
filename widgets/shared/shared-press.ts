import { isUnhandledActivation, presentAsButton } from '../../core/helpers/keyboard';
import { childController, scopedTimeout } from '../../core/helpers/scope';

/** Looks at the page as the visitor saw it, and returns what is to be done about the press. */
type Plan = (event: MouseEvent) => (() => void) | undefined;

/**
 * Hears each click in `area` before the page's own scripts do, and acts after them. Owners of exports have often
 * scripted a control themselves, and two toggles undo each other: a plan sets the state that the visitor asked for.
 */
export function aroundPageScripts(area: Element, plan: Plan, signal: AbortSignal): void {
  function onClick(event: MouseEvent) {
    const act = event.composedPath().includes(area) && plan(event);
    if (!act) return;
    const waiting = childController(signal);
    const finish = () => {
      waiting.abort();
      act();
    };
    addEventListener('click', (last) => last === event && finish(), { signal: waiting.signal });
    // A script may stop the click on its way up.
    scopedTimeout(finish, 0, waiting.signal);
  }
  addEventListener('click', onClick, { signal, capture: true });
}

/** Like `onPress`, for a control that the owner may have scripted too. The click's default stands. */
export function onSharedPress(control: HTMLElement, plan: Plan, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || !event.composedPath().includes(control)) return;
    if (!isUnhandledActivation(event) && !(event.key === ' ' && target.matches('a[role=button]'))) return;
    event.preventDefault();
    if (!event.repeat) target.click();
  }

  presentAsButton(control);
  aroundPageScripts(control, plan, signal);
  // On the window, so that a script which makes its own click of the key has had its turn.
  addEventListener('keydown', onKey, { signal });
}
