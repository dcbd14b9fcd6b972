import type { WidgetContext } from '../../../core/types';
import { mountCart } from './cart';
import { showPart } from './part';

const CATALOGUE = '.dmStore';

export default async function mount(element: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal, consent } = runtime;
  const store = await runtime.load('ecwid');
  const isCart = element.matches('.dmStoreCart');
  if (isCart) mountCart(element, store, runtime);

  async function connect() {
    // A part that came later would have Ecwid draw the others again, under the visitor's hands.
    await Promise.all(runtime.widgets().map(({ name, start }) => name === 'store' && start()));
    // The page asks once, in the catalogue if it has one. A cart's icon has no room for the question.
    const asks = !isCart && (element.matches(CATALOGUE) || !document.querySelector(CATALOGUE));
    if (asks) await consent.whenGranted(signal, { service: 'Ecwid', element });
    else await Promise.race([consent.whenGranted(signal), store.allowed]);
    if (signal.aborted) return;
    if (isCart) await store.connect(signal);
    else showPart(element, store, runtime);
  }

  connect().catch((error) => runtime.log.warn('the cart cannot be counted', error));
}
