import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { nameIfBlank } from '../shared/disclosure';
import { goToTop, SHOWN_FROM } from './go-to-top';

export default async function mount(button: HTMLElement, { load, signal, text }: WidgetContext): Promise<void> {
  const { effect, scroll } = await load('signals');
  if (signal.aborted) return;
  let wasShown: boolean | undefined;
  const paint = (opacity: string, visibility: string) => Object.assign(button.style, { opacity, visibility });

  nameIfBlank(button, text('navigation.backToTop', 'Back to top'));
  button.addEventListener('click', goToTop, { signal });
  effect(() => {
    const isShown = scroll.value >= SHOWN_FROM;
    if (isShown !== wasShown) paint(`${+isShown}`, isShown ? 'visible' : 'hidden');
    wasShown = isShown;
  }, signal);
  onAbort(signal, () => paint('', ''));
}
