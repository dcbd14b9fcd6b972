export default {
  kind: 'widget',
  name: 'back-to-top',
  selector: '#dmBackToTop',
  when: 'scroll',
  needs: ['signals'],
  order: 30,
} satisfies Manifest;
