export default {
  kind: 'widget',
  name: 'collection-pages',
  selector: '[data-paginate-page-size]',
  when: 'visible',
  controls: '.pagination-item,.show-more-link',
  order: 350,
} satisfies Manifest;
