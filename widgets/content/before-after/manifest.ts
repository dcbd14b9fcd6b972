export default {
  kind: 'widget',
  name: 'before-after',
  selector: '.dmBeforeAndAfter',
  when: 'visible',
  order: 390,
} satisfies Manifest;
