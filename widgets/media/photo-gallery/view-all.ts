import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { onSharedPress } from '../../shared/shared-press';
import { HIDDEN_ROW } from './grid';

/** Offers the rows past the limit, if there are any, until `signal` aborts. `choice` outlives a grid. */
export function offerViewAll(
  root: HTMLElement,
  choice: { showsAll: boolean },
  { text }: WidgetContext,
  signal: AbortSignal,
): void {
  const extras = all(`.${HIDDEN_ROW}`, root);
  const given = root.querySelector<HTMLElement>('.photoGalleryViewAll');
  if (given) given.style.display = 'none';
  if (!extras.length) return;
  const button = given ?? root.appendChild(create('div', { class: 'photoGalleryViewAll link' }));

  function show(showsAll: boolean) {
    for (const extra of extras) extra.classList.toggle(HIDDEN_ROW, !showsAll);
    button.setAttribute('aria-expanded', `${showsAll}`);
    button.textContent = showsAll
      ? (readAttribute(button, 'data-viewless') ?? text('gallery.viewLess', 'View less'))
      : (readAttribute(button, 'data-viewall') ?? text('gallery.viewAll', 'View more'));
  }

  function toggle({ detail: clicks }: MouseEvent) {
    const showsAll = (choice.showsAll = !choice.showsAll);
    show(showsAll);
    // The new pictures come before the button, where Tab would never lead.
    if (showsAll && !clicks) extras[0]?.querySelector<HTMLElement>('[href],[tabindex]')?.focus();
    if (!showsAll) button.scrollIntoView({ block: 'nearest' });
  }

  button.style.display = 'block';
  show(choice.showsAll);
  onSharedPress(button, (event) => () => toggle(event), signal);
  onAbort(signal, () => show(false));
}
