export const HEADERS = '.dmHeaderContainer,.hamburger-header-container,#flex-header,#slideRightNav,#upperFloatingNav';

/** Nearly every page has the class `hasStickyHeader`, so only the computed position tells. */
export function isPinned(element: Element): boolean {
  return /fixed|sticky/.test(getComputedStyle(element).position);
}

/** How much of the window's top is kept clear for the header and the notification bar. */
export function coveredHeight(): number {
  return parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
}
