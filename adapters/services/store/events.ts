import { toNumber } from '../../../core/helpers/attributes';
import type { Runtime } from '../../../core/types';
import { EVENTS } from '../../page/event-names';
import type { EcwidApi } from './ecwid-api';

/** Turns Ecwid's events into the page's. Call it once: Ecwid cannot remove a listener. */
export function publishStoreEvents(ecwid: EcwidApi, { events }: Runtime, onCount: (count: number) => void): void {
  const orders = new Set<string>();
  let last: { count: number; contents: string } | undefined;

  // One order is told of twice: when it is placed, and on its confirmation page.
  function publishOrder(number?: number | string) {
    if (number === undefined || orders.has(`${number}`)) return;
    orders.add(`${number}`);
    events.emit(EVENTS.STORE_ORDER, number);
  }

  ecwid.OnOrderPlaced.add((order) => publishOrder(order?.orderNumber));
  ecwid.OnPageLoaded.add((page) => page?.type === 'ORDER_CONFIRMATION' && publishOrder(page.orderNumber));
  ecwid.OnCartChanged.add((cart) => {
    const count = toNumber(cart?.productsQuantity) ?? 0;
    const contents = `${count} ${cart?.items?.map(({ product, quantity }) => [product?.id, quantity]) ?? ''}`;
    const before = last;
    last = { count, contents };
    onCount(count);
    // Ecwid also reports the cart each time it starts, which is no change.
    if (!before || before.contents === contents) return;
    events.emit(before.count ? EVENTS.ECOMM_CART_UPDATED : EVENTS.ECOMM_CART_CREATED, cart);
  });
}
