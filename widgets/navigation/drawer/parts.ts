// Looked up on every use: owners' scripts move these elements, and pages hold hidden copies for other devices.
import { all, isRendered, siteContainer } from '../../../core/helpers/dom';

export const TRIGGER = '.layout-drawer-hamburger,.hamburgerButton';
export const OVERLAY = '.layout-drawer-overlay';
export const HEADER = '.hamburger-header-container';

/** The drawer that a trigger names, or else the first one that this device shows. */
export function drawerOf(trigger: Element): HTMLElement | undefined {
  const drawers = all('.layout-drawer');
  const shown = drawers.length > 1 ? drawers.filter(isRendered) : drawers;
  const named = shown.find((drawer) => drawer.id === trigger.getAttribute('aria-controls'));
  return trigger.closest<HTMLElement>('.layout-drawer') ?? named ?? shown[0] ?? drawers[0];
}

export function triggersOf(drawer: HTMLElement): HTMLElement[] {
  return all(TRIGGER).filter((trigger) => drawerOf(trigger) === drawer);
}

export function pushesContent(drawer: HTMLElement): boolean {
  return siteContainer(drawer).matches('.layout-drawer_push-content') || drawer.matches('[data-push-content=true]');
}
