import { isRendered } from '../../../core/helpers/dom';
import { onAbort, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { driveMenu } from '../shared/hover-menu';
import { SELECTED } from '../shared/links';
import { fitInWindow } from './fit';
import css from './sub-menu.css?text';

/** Mounted on each link that has a sub-menu, in the unified nav and in the older links menu. */
export default function mount(link: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const item = link.parentElement as HTMLElement;
  const list = item.querySelector<HTMLElement>(':scope>ul');
  if (!list) return;
  const verticalNav = link.closest<HTMLElement>('[data-nav-structure=VERTICAL],.unifiednav_vertical');
  const mode = verticalNav?.dataset.showVerticalSubItems;
  const icon = link.querySelector('.icon');
  const hasToggle = !!icon && getComputedStyle(icon).display !== 'none';
  // Some owners hide the toggles and unfold every list with CSS of their own.
  const isKeptOpen = icon && !hasToggle && list.offsetHeight;
  if (mode === 'SHOW' || (verticalNav && isKeptOpen)) return;

  const show = (whileOpen: AbortSignal) => {
    list.removeAttribute('data-closed');
    onAbort(whileOpen, () => list.toggleAttribute('data-closed', !signal.aborted));
    scopedClass(item, whileOpen, 'hover', 'unifiednav__item-wrap_open');
    // The server writes this on the list or on the item, depending on the page's age.
    for (const part of [item, list]) {
      if (part.hasAttribute('aria-expanded')) scopedAttribute(part, whileOpen, 'aria-expanded', 'true');
    }
    if (isRendered(link) && !isRendered(list)) scopedStyle(list, whileOpen, 'display', 'block');
    if (!verticalNav && !item.closest('[data-scrolls]')) fitInWindow(list, item, whileOpen);
  };

  runtime.addStyle(css);
  scopedAttribute(list, signal, 'data-sub-menu', verticalNav ? 'folding' : 'floating');
  scopedAttribute(list, signal, 'data-closed', '');
  const opensOnHover = mode !== 'HIDE' || !hasToggle;
  const menu = { link, panel: list, parts: [item], floats: !verticalNav, opensOnHover, show };
  const open = driveMenu(menu, runtime);
  if (list.contains(document.activeElement) || (verticalNav && item.querySelector(`.${SELECTED}`))) open();
}
