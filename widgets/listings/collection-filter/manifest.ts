export default {
  kind: 'widget',
  name: 'collection-filter',
  selector: '[dmle_extension=ssrfiltersort]',
  when: 'visible',
  needs: ['collections'],
  order: 340,
} satisfies Manifest;
