import type { Store, StorePart } from '../../../adapters/services/store';
import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedStyle, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

const PATIENCE_MS = 15_000;

function typeOf(element: HTMLElement): StorePart['widgetType'] {
  if (element.matches('.dmStoreSearch')) return 'SearchWidget';
  return element.matches('.dmStoreCategories') ? 'CategoriesV2' : 'ProductBrowser';
}

/** Has Ecwid draw a catalogue, a search box or a list of categories. The server's content stays until it does. */
export function showPart(element: HTMLElement, store: Store, { signal, log, text }: WidgetContext): void {
  const part = { widgetType: typeOf(element), id: `porchlight-store-${Math.random().toString(36).slice(2)}` };
  const serverContent = [...element.children] as HTMLElement[];
  const holder = create('div', { id: part.id });
  const notice = create('p', { class: 'porchlight-store-notice', role: 'status', tabindex: -1 });
  const retry = create('button', { type: 'button' }, text('store.retry', 'Try again'));

  const say = (...content: (string | Node)[]) => {
    if (signal.aborted || part.widgetType !== 'ProductBrowser') return;
    notice.replaceChildren(...content);
    holder.before(notice);
  };

  async function connect() {
    const waiting = childController(signal);
    const saySlow = () => {
      log.warn(`Ecwid has not answered after ${PATIENCE_MS / 1000} s`);
      say(text('store.slow', 'The shop is taking a long time to load.'));
    };
    scopedTimeout(saySlow, PATIENCE_MS, waiting.signal);
    try {
      await store.connect(signal, part);
      notice.remove();
      for (const child of serverContent) scopedStyle(child, signal, 'display', 'none');
    } catch (error) {
      log.warn('Ecwid did not load', error);
      say(text('store.unavailable', 'The shop cannot be shown just now.'), ' ', retry);
    }
    waiting.abort();
  }

  retry.addEventListener('click', () => {
    say(text('store.loading', 'Loading the shop…'));
    notice.focus();
    connect();
  });
  element.append(holder);
  onAbort(signal, () => {
    holder.remove();
    notice.remove();
  });
  connect();
}
