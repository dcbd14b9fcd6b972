export default {
  kind: 'widget',
  name: 'floating-nav',
  selector: '#upperFloatingNav',
  when: 'ready',
  order: 250,
} satisfies Manifest;
