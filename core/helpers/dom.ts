export function all<T extends Element = HTMLElement>(selector: string, root: ParentNode = document): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** The nearest match at or above an event's target, which may be the document or the window. */
export function closestTo<T extends Element = HTMLElement>(event: Event, selector: string): T | null {
  return event.target instanceof Element ? event.target.closest<T>(selector) : null;
}

/** False under `display: none`, which is how pages hide the copies meant for other devices. Reads layout. */
export function isRendered(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export function isRightToLeft(element: Element): boolean {
  return getComputedStyle(element).direction === 'rtl';
}

/** The element that carries the page's layout and state classes. */
export function siteContainer(from?: Element): HTMLElement {
  const selector = '[dmtemplateid],.runtime-module-container';
  return from?.closest<HTMLElement>(selector) ?? document.querySelector<HTMLElement>(selector) ?? document.body;
}
