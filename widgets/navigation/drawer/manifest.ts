export default {
  kind: 'widget',
  name: 'drawer',
  selector: '.layout-drawer',
  when: 'ready',
  controls: '.layout-drawer-hamburger,.hamburgerButton',
  needs: ['layers'],
  order: 10,
} satisfies Manifest;
