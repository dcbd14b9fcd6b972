import { childController } from '../../../core/helpers/scope';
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
    // One answer counts for every part. Only the catalogue asks, if there is one; a cart's icon has no room to.
    const asks = !isCart && (element.matches(CATALOGUE) || !document.querySelector(CATALOGUE));
    const asking = childController(signal);
    const question = asks ? { service: 'Ecwid', element } : undefined;
    await Promise.race([consent.whenGranted(asking.signal, question), store.allowed]);
    asking.abort();
    if (signal.aborted) return;
    if (isCart) await store.connect(signal);
    else showPart(element, store, runtime);
  }

  connect().catch((error) => runtime.log.warn('the cart cannot be counted', error));
}
