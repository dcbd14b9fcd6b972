import { siteContainer } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { nameIfBlank } from '../shared/disclosure';

const SHOWN_FROM = 400;

export default async function mount(button: HTMLElement, { load, signal, text }: WidgetContext): Promise<void> {
  const { effect, scroll } = await load('signals');
  if (signal.aborted) return;
  let wasShown: boolean | undefined;
  const paint = (opacity: string, visibility: string) => Object.assign(button.style, { opacity, visibility });

  function goToTop(event: Event) {
    // Its `href` names an element that no page has.
    event.preventDefault();
    // The button is about to vanish, and the next Tab should start from the top as well.
    const top = siteContainer();
    top.tabIndex = -1;
    top.focus({ preventScroll: true });
    top.removeAttribute('tabindex');
    scrollTo({ top: 0, behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
  }

  nameIfBlank(button, text('navigation.backToTop', 'Back to top'));
  button.addEventListener('click', goToTop, { signal });
  effect(() => {
    const isShown = scroll.value >= SHOWN_FROM;
    if (isShown !== wasShown) paint(`${+isShown}`, isShown ? 'visible' : 'hidden');
    wasShown = isShown;
  }, signal);
  onAbort(signal, () => paint('', ''));
}
