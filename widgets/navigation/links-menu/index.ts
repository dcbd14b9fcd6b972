import { toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { listedItems } from '../shared/items';
import { watchSizes } from '../shared/sizes';
import css from './links-menu.css?text';

/** The class by which sites style a sub-menu. */
const SUB_MENU_LOOK = 'dmNavigation';

function setOverflowing(item: HTMLElement, isOverflowing: boolean) {
  item.classList.toggle('dmSub', isOverflowing);
  item.classList.toggle('desktopTopNav', !isOverflowing);
}

/** Keeps the menu to one line, and to `data-items` items, by moving the rest under More. `sub-menu` opens that. */
export default async function mount(menu: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { signal } = runtime;
  const { effect, viewport } = await runtime.load('signals');
  const list = menu.querySelector<HTMLElement>('ul');
  if (signal.aborted) return;
  runtime.addStyle(css);
  const items = listedItems(list, runtime);
  const [first] = items;
  if (!list || !first) return;

  const limit = toNumber(menu.dataset.items) ?? -1;
  const label = runtime.text('navigation.more', runtime.$site.get().parameters.NavigationAreaParams.MoreButtonText);
  const overflow = create('ul', { class: `innerUl ${SUB_MENU_LOOK}` });
  const control = create('a', { href: '#', role: 'button' }, create('span', { class: 'navItemText' }, label));
  const more = create('li', { class: 'desktopTopNav desktopTopNavMoreBtn hasdmSub' }, control, overflow);

  function restore() {
    for (const item of items.filter(({ parentNode }) => parentNode === overflow)) {
      setOverflowing(item, false);
      more.before(item);
    }
    more.style.setProperty('display', 'none', 'important');
  }

  const fits = (item: HTMLElement) => {
    const [box, row, start] = [item, menu, first].map((part) => part.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    return box.top < start.bottom - 1 && box.right <= row.right + 1 && box.left >= row.left - 1;
  };

  // It measures after each move, but only when the window's width, the menu's size or the fonts have changed.
  function arrange() {
    const focused = document.activeElement as HTMLElement | null;
    restore();
    const shown = [...items];
    // A menu that is hidden, or set as a column, has no line to keep to.
    const isRow = !!menu.offsetWidth && first?.offsetLeft !== items[1]?.offsetLeft;
    let last = shown[shown.length - 1] as HTMLElement;
    while (shown.length && ((limit > 0 && shown.length > limit) || (isRow && !fits(last)))) {
      const item = shown.pop() as HTMLElement;
      setOverflowing(item, true);
      overflow.prepend(item);
      more.style.removeProperty('display');
      last = more;
    }
    // Moving an item takes the focus from it.
    if (focused !== document.activeElement) focused?.focus();
  }

  const arrangeSoon = () => runtime.scheduler.frame(() => arrange, signal);
  list.append(more);
  arrange();
  effect(() => viewport.width.value && arrangeSoon(), signal);
  // The site's style sheet may arrive after this.
  watchSizes([menu], arrangeSoon, signal);
  document.fonts.ready.then(arrangeSoon);
  onAbort(signal, () => {
    restore();
    runtime.unmount(more);
    more.remove();
  });
  await runtime.mount(more);
}
