export default {
  kind: 'widget',
  name: 'custom-widget',
  selector: '[data-widget-id]',
  when: 'ready',
  controls: '.accordion-title,.tab-label',
  order: 110,
} satisfies Manifest;
