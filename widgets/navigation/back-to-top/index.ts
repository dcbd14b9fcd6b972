import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { nameIfBlank } from '../shared/disclosure';
import { watchScrollLine } from '../shared/scroll-line';
import { goToTop, SHOWN_FROM } from './go-to-top';

export default function mount(button: HTMLElement, { signal, text }: WidgetContext): void {
  const paint = (opacity: string, visibility: string) => Object.assign(button.style, { opacity, visibility });

  nameIfBlank(button, text('navigation.backToTop', 'Back to top'));
  button.addEventListener('click', goToTop, { signal });
  watchScrollLine(undefined, (isPast) => paint(`${+isPast}`, isPast ? 'visible' : 'hidden'), signal)(SHOWN_FROM);
  onAbort(signal, () => paint('', ''));
}
