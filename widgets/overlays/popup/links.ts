import { all, closestTo, isRendered } from '../../../core/helpers/dom';
import { scopedAttribute } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import { isLayerEntry, leaveFor } from '../../shared/history-entry';

const IN_THIS_TAB = 'a[href]:not([href="#"],[download],[rel~=noreferrer],[target]:not([target=""],[target=_self]))';
const CLOSE_LINKS = '[link_type=close_popup],[type=close_popup]';

/** `/offer`, `/offer/` and `/offer/index.html` are one page. */
const pageOf = ({ origin, pathname }: URL | Location | HTMLAnchorElement) =>
  origin + pathname.replace(/(index)?\.html?$/, '').replace(/\/$/, '');

function findPlace(hash: string, dialog: HTMLElement): HTMLElement | undefined {
  const isNamed = (name: string | null) => !!name && [`#${name}`, `#${encodeURI(name)}`].includes(hash);
  const named = all('[id],a[name]', dialog).filter((place) => isNamed(place.id) || isNamed(place.getAttribute('name')));
  const top = /^#top$/i.test(hash) ? dialog.querySelector<HTMLElement>('.data>*') : null;
  return named.find(isRendered) ?? named[0] ?? top ?? undefined;
}

/** Links that close the popup, lead to a place in it, or lead to a part of the page that it would go on covering. */
export function followLinks(dialog: HTMLElement, address: string | undefined, close: () => void, signal: AbortSignal) {
  const ownPage = address && pageOf(new URL(address, document.baseURI));

  function readClick(event: Event) {
    const link = closestTo<HTMLAnchorElement>(event, 'a[href]');
    if (!link?.hash) return {};
    const isToPageBehind = pageOf(link) === pageOf(location) && link.search === location.search;
    const place = isToPageBehind || pageOf(link) === ownPage ? findPlace(link.hash, dialog) : undefined;
    return { place, leadsBehind: isToPageBehind && !place };
  }

  function closeIfLeaving(event: Event) {
    const isCloseLink = !!closestTo(event, CLOSE_LINKS);
    if (isCloseLink) event.preventDefault();
    else if (readClick(event).leadsBehind) {
      // The popup's own listener will be gone by the time that this click reaches the window.
      addEventListener('click', (later) => later === event && leave(later), { once: true });
    } else return;
    close();
  }

  function goToPlace(event: Event) {
    const { place } = readClick(event);
    if (!place || event.defaultPrevented) return;
    // The address is the page's, and a hash in it would outlast the popup.
    event.preventDefault();
    const slot = dialog.lastElementChild as HTMLElement;
    slot.scrollTop += place.getBoundingClientRect().top - slot.getBoundingClientRect().top;
    if (place.tabIndex < 0 || place.matches('a:not([href])')) scopedAttribute(place, signal, 'tabindex', '-1');
    place.focus();
  }

  /** Where the link leads takes the place of the popup's history entry. */
  function leave(event: MouseEvent) {
    const link = closestTo<HTMLAnchorElement>(event, IN_THIS_TAB);
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || !event.composedPath().includes(dialog) || event.defaultPrevented || wantsNewTab) return;
    if (!isLayerEntry() || !webUrl(link.href)) return;
    event.preventDefault();
    leaveFor(link.href);
  }

  // On the window, after the router and the page's own scripts.
  addEventListener('click', leave, { signal });
  dialog.addEventListener('click', closeIfLeaving, { capture: true, signal });
  // After the content's own scripts, whose tabs are such links too.
  dialog.addEventListener('click', goToPlace, { signal });
}
