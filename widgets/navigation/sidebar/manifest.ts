export default {
  kind: 'widget',
  name: 'sidebar',
  selector: '#sidebarHamburger',
  when: 'ready',
  controls: '#sidebarHamburger',
  order: 70,
} satisfies Manifest;
