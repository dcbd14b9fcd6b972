import { create } from '../../../core/helpers/create';

const REGION_ID = 'porchlight-listings-status';
const NOTICE_CLASS = 'porchlight-list-notice';
const OUT_OF_SIGHT = 'position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';

/**
 * Returns a function that speaks to screen readers. Call this before the wait: they ignore a region that
 * arrives together with its text. One region serves the page, since it must outlive the widgets it speaks of.
 */
export function prepareAnnouncer(): (message: string) => void {
  let region = document.getElementById(REGION_ID);
  if (!region) {
    region = document.body.appendChild(create('div', { id: REGION_ID, 'aria-live': 'polite' }));
    region.style.cssText = OUT_OF_SIGHT;
  }
  // A new node is spoken even when it repeats the last message.
  return (message) => region.replaceChildren(create('span', {}, message));
}

/** A line for everyone to read. Sites can style its class. */
export const notice = (message: string, role?: 'alert') => create('p', { class: NOTICE_CLASS, role }, message);

export function removeNoticeAfter({ nextElementSibling: next }: Element): void {
  if (next?.classList.contains(NOTICE_CLASS)) next.remove();
}

/** For content that has just arrived, and would not otherwise take focus. */
export function moveFocusTo(element: HTMLElement, options?: FocusOptions): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus(options);
}
