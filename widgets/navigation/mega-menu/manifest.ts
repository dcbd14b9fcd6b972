export default {
  kind: 'widget',
  name: 'mega-menu',
  selector: '#multi-mega-menu,#mega-menu',
  when: 'ready',
  order: 220,
} satisfies Manifest;
