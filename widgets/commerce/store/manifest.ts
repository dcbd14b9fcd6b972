export default {
  kind: 'widget',
  name: 'store',
  selector: '.dmStore,.dmStoreCart,.dmStoreSearch,.dmStoreCategories',
  when: 'visible',
  controls: '.dmStoreCart',
  needs: ['ecwid'],
  order: 460,
  requires: {
    key: 'Set StoreId in parameters, if the page has none.',
    consent: 'Ecwid',
    settings: ['parameters.StoreId'],
  },
} satisfies Manifest;
