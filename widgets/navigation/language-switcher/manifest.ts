export default {
  kind: 'widget',
  name: 'language-switcher',
  selector: '.multilingualWidget .current-language',
  when: 'visible',
  controls: '.current-language',
  order: 60,
} satisfies Manifest;
