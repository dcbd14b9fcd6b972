export default {
  kind: 'widget',
  name: 'links-menu',
  selector: '.desktopNavWrapper',
  when: 'ready',
  order: 240,
} satisfies Manifest;
