export default {
  kind: 'widget',
  name: 'inner-bar',
  selector: '#innerBar:not(.dmDisplay_None),a.dmHome',
  when: 'ready',
  order: 80,
} satisfies Manifest;
