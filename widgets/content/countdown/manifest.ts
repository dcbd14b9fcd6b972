export default {
  kind: 'widget',
  name: 'countdown',
  selector: '.dmCountdown',
  when: 'visible',
  order: 360,
} satisfies Manifest;
