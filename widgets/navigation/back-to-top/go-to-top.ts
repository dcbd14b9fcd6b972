import { siteContainer } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';

export const SHOWN_FROM = 400;

export function goToTop(click: Pick<Event, 'preventDefault'>): void {
  // The builder's `href` names an element that no page has.
  click.preventDefault();
  // The button is about to vanish, and the next Tab should start from the top as well.
  const top = siteContainer();
  top.tabIndex = -1;
  top.focus({ preventScroll: true });
  top.removeAttribute('tabindex');
  scrollTo({ top: 0, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
}
