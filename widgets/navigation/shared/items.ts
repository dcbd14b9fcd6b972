import { all } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';

/** An older nav's items, without its template and the pages that the owner left out. */
export function listedItems(list: Element | null, { $device, log }: WidgetContext): HTMLElement[] {
  const leftOut = `.dmHideFromNav,.dmHideFromNav-${$device.get()},.desktopTopNavBtnHidden`;
  const items = list ? all(':scope>li', list).filter((item) => !item.matches(leftOut)) : [];
  if (!items.length) log.warn('the nav has no items');
  return items;
}
