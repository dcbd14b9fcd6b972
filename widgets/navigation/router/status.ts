import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import css from './router.css?text';

const HIDE_DELAY_MS = 1000;

/** What a browser tells its user of a page load, and cannot of a swap. */
export function createStatus({ addStyle, signal }: WidgetContext) {
  const bar = create('div', { class: 'porchlight-loader', 'aria-hidden': 'true' });
  // Screen readers follow only a live region that was there before its text changed.
  const announcer = create('div', { class: 'porchlight-announcer', 'aria-live': 'polite' });
  let hiding: AbortController | undefined;
  addStyle(css);
  document.body.append(announcer);
  onAbort(signal, () => {
    bar.remove();
    announcer.remove();
  });

  return {
    start() {
      hiding?.abort();
      bar.removeAttribute('data-done');
      document.body.append(bar);
    },
    finish() {
      hiding?.abort();
      hiding = childController(signal);
      bar.setAttribute('data-done', '');
      scopedTimeout(() => bar.remove(), HIDE_DELAY_MS, hiding.signal);
    },
    announce(text: string) {
      announcer.textContent = text;
    },
  };
}
