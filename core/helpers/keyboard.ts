/** Elements for which the browser itself turns Enter or Space into a click, a submit or text. */
const HANDLES_ITS_OWN_KEYS = 'a[href],button,input,select,summary,textarea';

/** Enter or Space on something that only looks like a button, so that no click will follow. */
export function isUnhandledActivation(event: KeyboardEvent): boolean {
  return (event.key === 'Enter' || event.key === ' ') && !(event.target as Element).matches(HANDLES_ITS_OWN_KEYS);
}

/** Gives a `div` or a bare link the role and the tab stop of a button. */
export function presentAsButton(element: HTMLElement): void {
  if (element.matches('button')) return;
  element.setAttribute('role', 'button');
  if (!element.hasAttribute('tabindex')) element.tabIndex = 0;
}
