export default {
  kind: 'widget',
  name: 'address-search',
  selector: '[data-address-search]',
  when: 'visible',
  order: 420,
  requires: {
    key: 'Set geocoder. Without one, no address can be looked up.',
    consent: 'the geocoder',
    settings: ['geocoder'],
  },
} satisfies Manifest;
