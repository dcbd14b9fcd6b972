export default {
  kind: 'widget',
  name: 'scrolled-header',
  selector: '[data-scrollable-target],[data-changeable-on-scroll]',
  // Copies of a header that are hidden on this device never become visible, and so cost nothing.
  when: 'visible',
  order: 40,
} satisfies Manifest;
