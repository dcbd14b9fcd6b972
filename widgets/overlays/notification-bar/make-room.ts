import { all, siteContainer } from '../../../core/helpers/dom';
import { scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { NotificationOptions } from './options';

export interface Placement {
  container: HTMLElement;
  position: 'top' | 'bottom';
  movesContainer: boolean;
}

type PlacementOptions = Pick<NotificationOptions, 'messageContainer' | 'position' | 'shouldMoveContainer'>;

export function placementOf({ messageContainer, position, shouldMoveContainer }: PlacementOptions): Placement {
  const container =
    typeof messageContainer === 'string'
      ? document.querySelector<HTMLElement>(messageContainer)
      : (messageContainer ?? siteContainer());
  if (!container) throw new Error(`No element matches the messageContainer ${messageContainer}`);
  return {
    container,
    movesContainer: !!shouldMoveContainer,
    position: position ?? (shouldMoveContainer ? 'top' : 'bottom'),
  };
}

const MAY_BE_FIXED = '.dmHeaderContainer,.hamburger-header-container,.layout-drawer-hamburger,.layout-drawer';

/** Keeps a bar of this height from covering the focused control and, if asked, the top of the page. */
export function makeRoom(
  { container, position, movesContainer }: Placement,
  height: number,
  signal: AbortSignal,
): void {
  const root = document.documentElement;
  const padding = `scroll-padding-${position}`;
  const reserved = parseFloat(getComputedStyle(root).getPropertyValue(padding)) || 0;
  // Fixed parts do not follow their container, and the bar would hide the menu.
  const fixed = all(MAY_BE_FIXED, container).filter((part) => getComputedStyle(part).position === 'fixed');

  scopedStyle(root, signal, padding, `${reserved + height}px`);
  scopedStyle(container, signal, '--notification-bar-height', `${height}px`);
  if (position !== 'top' || !movesContainer) return;

  if (document.body.matches('[data-flex-site]')) {
    scopedClass(container, signal, 'push-flex-site-content-down');
  } else {
    scopedStyle(container, signal, 'top', `${height}px`);
    for (const part of fixed) scopedStyle(part, signal, 'margin-top', `${height}px`);
  }
}
