export default {
  kind: 'widget',
  name: 'media-slider',
  selector: '[dmle_extension=ssrimageslider]',
  when: 'visible',
  controls: '[data-grab^=pagination-button]',
  order: 270,
} satisfies Manifest;
