export default {
  kind: 'widget',
  name: 'popup-link',
  selector: '[link_type=popup]',
  when: 'visible',
  controls: '[link_type=popup]',
  order: 210,
  isEffect: true,
} satisfies Manifest;
