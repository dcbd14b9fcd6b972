export default {
  kind: 'service',
  name: 'site-data',
  provides: ['getCollection', 'loadCollectionsAPI', 'getNavItemsAsync', 'loadContentLibrary'],
} satisfies Manifest;
