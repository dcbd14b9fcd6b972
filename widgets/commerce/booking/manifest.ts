export default {
  kind: 'widget',
  name: 'booking',
  selector: '[data-booking-script]',
  when: 'visible',
  controls: '[data-booking-script]',
  order: 470,
  requires: { consent: 'the booking service' },
} satisfies Manifest;
