import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'countdown', selector: '.dmCountdown', when: 'visible', needs: ['signals'] },
  {
    name: 'sections',
    selector: '.dmRestaurantMenu,[data-layout-type=tabs],[data-layout-type=accordion]',
    when: 'visible',
    controls: '.dmRestaurantMenu li,.menuCatArrow,[data-content-reference]',
    fallbackCss:
      '[data-porchlight-failed=sections]>*,[data-porchlight-failed=sections] .hidden{display:block!important}',
  },
  {
    name: 'reviews',
    // So the builder spells it. `.review` alone is a name that anyone's markup may use.
    selector: '.revewTextWrapper',
    when: 'visible',
    controls: '.review .show-more',
    fallbackCss: '[data-porchlight-failed=reviews]{height:auto!important}',
  },
  { name: 'before-after', selector: '.dmBeforeAndAfter', when: 'visible' },
];

export const apps: AppEntry[] = [];
