export default {
  kind: 'widget',
  name: 'blog-slider',
  selector: '[list-layout=list_slider]',
  when: 'visible',
  order: 300,
} satisfies Manifest;
