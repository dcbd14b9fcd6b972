import { all, isRendered } from '../helpers/dom';

const FOCUSABLE = 'a[href],button,input,select,textarea,summary,iframe,video[controls],[tabindex]';

function tabStopsOf(part: HTMLElement): HTMLElement[] {
  return [part, ...all(FOCUSABLE, part)].filter(
    (element) =>
      element.matches(FOCUSABLE) &&
      element.tabIndex >= 0 &&
      !element.matches(':disabled,[inert],[inert] *') &&
      isRendered(element) &&
      getComputedStyle(element).visibility === 'visible',
  );
}

/** Sends Tab from the end of one part to the start of the next, round and round. Within a part the browser decides. */
export function loopTab(event: KeyboardEvent, parts: HTMLElement[]): void {
  const focused = document.activeElement;
  const inTravelOrder = <T>(items: T[]) => (event.shiftKey ? [...items].reverse() : items);
  const outermost = parts.filter((part) => !parts.some((other) => other !== part && other.contains(part)));
  const ordered = inTravelOrder(outermost);
  const index = ordered.findIndex((part) => part.contains(focused));
  // Something opened above the layer, such as a captcha challenge, keeps its own order.
  if (!focused || (index < 0 && focused !== document.body)) return;

  const stops = ordered.map((part) => inTravelOrder(tabStopsOf(part)));
  const ahead = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops[index]?.some((stop) => focused.compareDocumentPosition(stop) & ahead)) return;

  event.preventDefault();
  [...stops.slice(index + 1), ...stops].flat()[0]?.focus();
}
