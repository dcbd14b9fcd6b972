import type { WidgetContext } from '../../../core/types';
import { mountAccordion } from './accordion';
import { mountMenu } from './restaurant-menu';
import css from './sections.css?text';
import { mountTabs } from './tabs';

/** Content that shows a section at a time: tabs, accordions and restaurant menus. */
export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { layoutType } = element.dataset;
  if (layoutType === 'tabs') mountTabs(element, runtime);
  else if (layoutType === 'accordion') mountAccordion(element, runtime);
  else mountMenu(element, runtime);
  runtime.addStyle(css);
}
