export default {
  kind: 'widget',
  name: 'coupon',
  selector: '.dmCoupon',
  // An expired coupon must go before anyone scrolls to it.
  when: 'ready',
  controls: '.dmUseCoupon',
  order: 450,
} satisfies Manifest;
