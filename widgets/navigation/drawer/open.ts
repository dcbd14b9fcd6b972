import { all, isRendered, siteContainer } from '../../../core/helpers/dom';
import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { Services, WidgetContext } from '../../../core/types';
import { whenSettled } from '../shared/settled';
import { watchSizes } from '../shared/sizes';
import { closeOnLeaving, type Opening, offerDragging } from './closing';
import { HEADER, OVERLAY, pushesContent, triggersOf } from './parts';

/** Closes the drawer when something else has hidden it, so that the page never stays locked behind nothing. */
function closeWhenGone({ drawer, signal, close }: Opening) {
  let hasAppeared = false;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting } of entries) {
        if (hasAppeared && !isIntersecting) close();
        hasAppeared ||= isIntersecting;
      }
    },
    // A drawer that has slid out of sight still touches the window's edge, which counts as intersecting.
    { rootMargin: '-1px' },
  );
  observer.observe(drawer);
  onAbort(signal, () => observer.disconnect());

  // Read once layout is fresh.
  let widthAtOpening: number | undefined;
  // Rotating past the breakpoint swaps the hamburger for a full menu.
  const triggers = triggersOf(drawer);
  watchSizes(
    triggers,
    () => innerWidth !== (widthAtOpening ??= innerWidth) && !triggers.some(isRendered) && close(),
    signal,
  );
}

/** A page's critical CSS knows only the closed drawer, and the rest of its CSS may come late or never. */
function revealIfStillHidden({ drawer, signal }: Opening, runtime: WidgetContext) {
  function check() {
    const { left, top, width, height } = drawer.getBoundingClientRect();
    const middle = left + width / 2;
    if (middle > 0 && middle < innerWidth && top > -height / 2 && getComputedStyle(drawer).opacity !== '0') return;
    return () => scopedClass(siteContainer(drawer), signal, 'layout-drawer_shown');
  }
  whenSettled(drawer, check, { ...runtime, signal });
}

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
  revealIfStillHidden(opening, runtime);
  closeWhenGone(opening);
  if (!isPushing) offerDragging(opening, runtime);
  // Last, so that the page has its height back before the layer restores the scroll position.
  onAbort(signal, () => layer.abort());
}
