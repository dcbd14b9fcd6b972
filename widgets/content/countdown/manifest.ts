export default {
  kind: 'widget',
  name: 'countdown',
  selector: '.dmCountdown',
  when: 'visible',
  needs: ['signals'],
  order: 360,
} satisfies Manifest;
