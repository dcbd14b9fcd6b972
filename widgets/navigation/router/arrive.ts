import { CONTENT } from '../../../adapters/platform/pages';
import { all, isRendered } from '../../../core/helpers/dom';

function findAnchor(name: string | undefined): HTMLElement | undefined {
  if (!name) return undefined;
  const escaped = CSS.escape(name);
  return all(`#${escaped},a[name=${escaped}]`).find(isRendered);
}

/** Goes to a remembered position, or else to the anchor, or else to the top. */
export function scrollOnArrival(position: number | undefined, anchor: string | undefined): void {
  const target = position === undefined && findAnchor(anchor);
  if (target) target.scrollIntoView({ behavior: 'instant' });
  else scrollTo({ top: position ?? 0, behavior: 'instant' });
}

/** So that a screen reader reads on from the new content, and Tab carries on from there. */
export function focusOnArrival(anchor: string | undefined): void {
  const target = findAnchor(anchor) ?? document.querySelector<HTMLElement>(CONTENT);
  if (!target) return;
  if (!target.matches('[tabindex],a[href],button,input,select,textarea')) {
    target.tabIndex = -1;
    target.style.setProperty('outline', '0', 'important');
  }
  target.focus({ preventScroll: true });
}
