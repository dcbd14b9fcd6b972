// The page must never stay locked behind a drawer that cannot be seen.
import { isRendered, siteContainer } from '../../../core/helpers/dom';
import { onAbort, scopedClass } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { whenSettled } from '../shared/settled';
import { watchSizes } from '../shared/sizes';
import type { Opening } from './closing';
import { triggersOf } from './parts';

/**
 * Closes the drawer when something else has hidden it. Returns a function to call once it has arrived: until then,
 * CSS with no open state may take it back out of sight after its first frames.
 */
function closeWhenGone({ drawer, signal, close }: Opening): () => void {
  let hasAppeared = false;
  let hasArrived = false;
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting } of entries) {
        if (hasArrived && hasAppeared && !isIntersecting) close();
        hasAppeared ||= isIntersecting;
      }
    },
    // A drawer that has slid out of sight still touches the window's edge, which counts as intersecting.
    { rootMargin: '-1px' },
  );
  observer.observe(drawer);
  onAbort(signal, () => observer.disconnect());
  return () => {
    // A busy browser reports late, so what it still holds is dropped and it is asked afresh.
    hasAppeared ||= observer.takeRecords().some(({ isIntersecting }) => isIntersecting);
    hasArrived = true;
    observer.disconnect();
    observer.observe(drawer);
  };
}

/** Rotating past the breakpoint swaps the hamburger for a full menu. */
function closeWithoutTrigger({ drawer, signal, close }: Opening) {
  // Read once layout is fresh.
  let widthAtOpening: number | undefined;
  const triggers = triggersOf(drawer);
  watchSizes(
    triggers,
    () => innerWidth !== (widthAtOpening ??= innerWidth) && !triggers.some(isRendered) && close(),
    signal,
  );
}

function isInSight(drawer: HTMLElement): boolean {
  const { left, top, width, height } = drawer.getBoundingClientRect();
  const middle = left + width / 2;
  return middle > 0 && middle < innerWidth && top > -height / 2 && getComputedStyle(drawer).opacity !== '0';
}

export function keepInSightOrClose(opening: Opening, { scheduler }: WidgetContext): void {
  const { drawer, signal } = opening;
  const onArrival = closeWhenGone(opening);
  // A page's critical CSS knows only the closed drawer, and the rest of its CSS may come late or never.
  function reveal() {
    scopedClass(siteContainer(drawer), signal, 'layout-drawer_shown');
    whenSettled(drawer, () => onArrival, { scheduler, signal });
  }
  whenSettled(drawer, () => (isInSight(drawer) ? onArrival : reveal), { scheduler, signal });
  closeWithoutTrigger(opening);
}
