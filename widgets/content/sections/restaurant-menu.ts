import { all, closestTo } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedAttribute } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { aroundPageScripts, onSharedPress } from '../../shared/shared-press';
import { idOf, keepInView } from './parts';

/** Desktop and tablet: each entry of the list on the left leads to its category on the right. */
function mountIndex(entries: HTMLElement[], menu: HTMLElement, { signal }: WidgetContext) {
  const side = menu.querySelector('.dmRestaurantMenuDesktopRightSide');
  if (!side) throw new Error('the menu has a list of categories but no .dmRestaurantMenuDesktopRightSide');
  const categories = all('li.menuCategory', side);

  entries.forEach((entry, index) => {
    const category = categories[index];
    if (!category) return;
    const goThere = () => {
      const behavior = prefersReducedMotion() ? 'auto' : 'smooth';
      const top = category.getBoundingClientRect().top - side.getBoundingClientRect().top + side.scrollTop;
      // Where the right side scrolls by itself, the page stays put.
      const scrolls = side.scrollHeight > side.clientHeight && getComputedStyle(side).overflowY !== 'visible';
      if (scrolls) side.scrollTo({ top, behavior });
      else category.scrollIntoView({ behavior });
      category.focus({ preventScroll: true });
      for (const other of entries) other.setAttribute('aria-current', `${other === entry}`);
    };
    scopedAttribute(category, signal, 'tabindex', '-1');
    // The entry is the button, so that sites' rules for its children still match.
    scopedAttribute(entry.parentElement as HTMLElement, signal, 'role', 'group');
    onPress(entry, goThere, { signal });
  });
}

/** Phones: categories fold. */
function mountFolds(menu: HTMLElement, { signal, text }: WidgetContext) {
  const has = (mode: string) =>
    menu.matches(
      `.mobile_category_show_${mode},[mobile_category_show_${mode}]:not([mobile_category_show_${mode}=false])`,
    );
  const folds = all('.menuCategory', menu).flatMap((category) => {
    const arrow = category.querySelector<HTMLElement>('.menuCatArrow');
    const items = category.querySelector<HTMLElement>('.menuItemsWrapper');
    return arrow && items ? { category, arrow, items } : [];
  });
  type Fold = (typeof folds)[number];
  const isOpen = ({ items }: Fold) => !items.classList.contains('hidden');

  function setOpen({ category, arrow }: Fold, open: boolean) {
    for (const part of all('.menuItemsWrapper,.menuItemDesc', category)) part.classList.toggle('hidden', !open);
    arrow.classList.toggle('icon-chevron-up', open);
    arrow.classList.toggle('icon-chevron-down', !open);
    arrow.setAttribute('aria-expanded', `${open}`);
  }

  folds.forEach((fold, index) => {
    const { category, arrow, items } = fold;
    const plan = () => {
      const open = !isOpen(fold);
      return () => {
        if (has('one')) for (const other of folds) setOpen(other, false);
        setOpen(fold, open);
        keepInView(arrow);
      };
    };
    const title = all('.menuCatName,h2,h3,h4', category).find((heading) => !items.contains(heading));
    const name = title?.textContent?.trim() || text('menu.category', 'Category {number}', { number: index + 1 });
    scopedAttribute(arrow, signal, 'aria-label', name);
    scopedAttribute(arrow, signal, 'aria-controls', idOf(items));
    onSharedPress(arrow, plan, signal);
    // A thumb may land anywhere on the heading.
    const planTap = (event: Event) => (closestTo(event, '.menuCatArrow,.menuItemsWrapper,a') ? undefined : plan());
    aroundPageScripts(category, planTap, signal);

    const wasOpen = isOpen(fold);
    setOpen(fold, has('all') || (has('first') || has('one') ? index === 0 : wasOpen));
    onAbort(signal, () => setOpen(fold, wasOpen));
  });
}

/** The server sends one markup or the other by device, so the markup decides. */
export function mountMenu(menu: HTMLElement, runtime: WidgetContext): void {
  const entries = all('.dmRestaurantMenuDesktopLeftSideList li', menu);
  if (entries.length) mountIndex(entries, menu, runtime);
  else mountFolds(menu, runtime);
}
