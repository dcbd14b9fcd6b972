import type { Store } from '../../../adapters/services/store';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort, scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';

const FOR_SCREEN_READERS = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';

export function mountCart(element: HTMLElement, store: Store, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const control = element.querySelector<HTMLElement>('a,button') ?? element;
  const status = create('span', { role: 'status' });
  let shown: number | undefined;

  function open() {
    if (runtime.$environment.get() === 'editor') return;
    try {
      store.openCart();
    } catch (error) {
      runtime.log.warn('the cart cannot be opened', error);
    }
  }

  function showCount(count: number) {
    const label = text('store.cart-count', 'Cart: {count}', { count });
    for (const badge of all('.cartItems', element)) badge.textContent = `${count}`;
    control.setAttribute('aria-label', label);
    if (shown !== undefined && shown !== count) status.textContent = label;
    shown = count;
  }

  status.style.cssText = FOR_SCREEN_READERS;
  // Outside the button, whose content screen readers do not watch.
  control.after(status);
  onAbort(signal, () => status.remove());
  scopedAttribute(control, signal, 'aria-label', text('store.cart', 'Cart'));
  onPress(control, open, { signal });
  store.watchCount(showCount, signal);
}
