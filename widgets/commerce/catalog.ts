import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  // An expired coupon must go before anyone scrolls to it.
  { name: 'coupon', selector: '.dmCoupon', when: 'ready', controls: '.dmUseCoupon' },
  {
    name: 'store',
    selector: '.dmStore,.dmStoreCart,.dmStoreSearch,.dmStoreCategories',
    when: 'visible',
    controls: '.dmStoreCart',
    needs: ['ecwid'],
  },
  { name: 'booking', selector: '[data-booking-script]', when: 'visible', controls: '[data-booking-script]' },
];

export const apps: AppEntry[] = [];
