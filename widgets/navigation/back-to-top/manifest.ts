export default {
  kind: 'widget',
  name: 'back-to-top',
  selector: '#dmBackToTop',
  when: 'scroll',
  order: 30,
} satisfies Manifest;
