import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { listedItems } from '../shared/items';

const CSS = '#dmNav>.dmNavCollapsedItem{display:none!important}';

/** Folds the items past `NavbarSize` behind More, which then becomes Less. */
export default function mount(list: HTMLElement, runtime: WidgetContext): void {
  const { signal, text } = runtime;
  const { NavbarSize, MoreButtonText, LessButtonText } = runtime.$site.get().parameters.NavigationAreaParams;
  const size = toNumber(NavbarSize) ?? -1;
  // A saved copy of a page holds the control that was made for it then.
  list.querySelector(':scope>.dmMore')?.remove();
  const items = listedItems(list, runtime);
  if (size < 0 || items.length <= size) return;

  const icon = create('div', { 'aria-hidden': 'true' });
  const label = create('div', { class: 'navText' });
  const iconFrame = create('div', { class: 'navIconBg' }, icon);
  const control = create('a', { class: 'dmNavigationMoreAnchor', role: 'button', tabindex: 0 }, iconFrame, label);
  const controlItem = create('li', { class: 'p_list_item dmMore' }, control);
  let isExpanded = false;

  function draw() {
    items.forEach((item, index) => {
      const isShown = isExpanded || index < size;
      item.classList.toggle('dmNavShownItem', isShown);
      item.classList.toggle('dmNavCollapsedItem', !isShown);
    });
    control.setAttribute('aria-expanded', `${isExpanded}`);
    icon.className = `navIcon hasFontIcon ${readAttribute(list, isExpanded ? 'dmlessicon' : 'dmmoreicon') ?? ''}`;
    label.textContent = isExpanded ? text('navigation.less', LessButtonText) : text('navigation.more', MoreButtonText);
  }

  function toggle() {
    isExpanded = !isExpanded;
    draw();
    // The new items come before the control, where Tab would never meet them.
    if (isExpanded) items[size]?.querySelector('a')?.focus();
  }

  runtime.addStyle(CSS);
  list.append(controlItem);
  draw();
  onPress(control, toggle, { signal });
  onAbort(signal, () => {
    controlItem.remove();
    for (const item of items) item.classList.remove('dmNavShownItem', 'dmNavCollapsedItem');
  });
}
