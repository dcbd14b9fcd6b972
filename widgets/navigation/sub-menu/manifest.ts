const PARENT_LINK = '.unifiednav__item_has-sub-nav,.hasdmSub>a';

export default {
  kind: 'widget',
  name: 'sub-menu',
  selector: PARENT_LINK,
  when: 'visible',
  controls: PARENT_LINK,
  order: 50,
} satisfies Manifest;
