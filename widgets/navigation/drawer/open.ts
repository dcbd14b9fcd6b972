import { all, siteContainer } from '../../../core/helpers/dom';
import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Services, WidgetContext } from '../../../core/types';
import { closeOnLeaving, type Opening, offerDragging } from './closing';
import { keepInSightOrClose } from './in-sight';
import { HEADER, OVERLAY, pushesContent, triggersOf } from './parts';

/** Puts the page in the state that its CSS knows as open, until the opening's signal aborts. */
export function showDrawer(opening: Opening, runtime: WidgetContext, { openLayer }: Services['layers']): void {
  const { drawer, opener, signal, close } = opening;
  const container = siteContainer(drawer);
  const isPushing = pushesContent(drawer);
  const keepsHeader = container.matches('.layout-drawer_fixed-header');
  const scrolled = scrollY;

  const layer = new AbortController();
  openLayer({
    element: drawer,
    companions: [...(keepsHeader ? all(HEADER) : []), ...(opener ? [opener] : []), ...all(OVERLAY)],
    opener,
    onDismiss: close,
    signal: layer.signal,
  });

  // Removed even if an owner's script added it first: the overlay would stay over the page.
  container.classList.add('layout-drawer_open');
  onAbort(signal, () => container.classList.remove('layout-drawer_open'));
  if (isPushing) scopedClass(container, signal, 'layout-drawer_push-content');
  for (const trigger of keepsHeader ? [] : triggersOf(drawer)) {
    if (!trigger.matches('.hamburger-on-header')) continue;
    trigger.classList.remove('hamburger-on-header');
    onAbort(signal, () => trigger.classList.add('hamburger-on-header'));
  }

  if (isPushing) {
    // The site's CSS pins the pushed page, which would otherwise jump to its top.
    const body = container.querySelector<HTMLElement>('.dmBody');
    if (body && scrolled && getComputedStyle(container).position === 'fixed') {
      const margin = parseFloat(getComputedStyle(body).marginTop);
      scopedStyle(body, signal, 'margin-top', `${margin - scrolled}px`);
    }
  } else if (keepsHeader && scrolled) {
    // Below a fixed header, sites leave it at the top of the page, however far that has scrolled away.
    scopedStyle(drawer, signal, 'position', 'fixed');
  }
  closeOnLeaving(opening, OVERLAY);
  keepInSightOrClose(opening, runtime);
  if (!isPushing) offerDragging(opening, runtime);
  // Last, so that the page has its height back before the layer restores the scroll position.
  onAbort(signal, () => layer.abort());
}
