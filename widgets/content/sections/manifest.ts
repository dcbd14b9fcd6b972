export default {
  kind: 'widget',
  name: 'sections',
  selector: '.dmRestaurantMenu,[data-layout-type=tabs],[data-layout-type=accordion]',
  when: 'visible',
  controls: '.dmRestaurantMenu li,.menuCatArrow,[data-content-reference]',
  fallbackCss:
    '[data-porchlight-failed~=sections]>*,[data-porchlight-failed~=sections] .hidden{display:block!important}',
  order: 370,
} satisfies Manifest;
