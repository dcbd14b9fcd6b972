export default {
  kind: 'widget',
  name: 'share',
  selector: '.dmShare',
  when: 'visible',
  controls: '.shareLink',
  order: 430,
} satisfies Manifest;
