import { all } from '../../../core/helpers/dom';
import { scopedAttribute, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { leadsToThisPage, SELECTED } from '../shared/links';

/** The server marks the current page in most navs, but only recent pages tell screen readers. */
export function markCurrentPage({ $page, log, signal }: WidgetContext): void {
  for (const nav of all('.unifiednav')) {
    const links = all<HTMLAnchorElement>('a.unifiednav__item', nav);
    if (!links.length) log.warn(`the nav ${nav.id} has no items`);
    const current = links.find(
      (link) => link.matches('[href]:not([href=""],[href*="#"])') && leadsToThisPage(link, $page.get()),
    );
    if (!current) continue;
    // After a page swap, the server's mark is on the page before.
    for (const stale of all('[aria-current=page]', nav)) stale.removeAttribute('aria-current');
    for (const link of links) if (!link.parentElement?.contains(current)) link.classList.remove(SELECTED);
    scopedClass(current, signal, SELECTED);
    scopedAttribute(current, signal, 'aria-current', 'page');
  }
}
