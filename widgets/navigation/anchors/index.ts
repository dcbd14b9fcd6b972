import { all, closestTo } from '../../../core/helpers/dom';
import { childController, scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { isLayerEntry } from '../../shared/history-entry';
import { ANCHORS_OPENED, leadsToThisPage, namesAnchor } from '../shared/links';
import { followSections } from './follow';
import { findTarget } from './target';
import { destinationOf, jumpTo, travelTo } from './travel';

export interface AnchorOptions {
  /** A hash to glide to at once, such as `#OurTeam`. */
  to?: string;
  /** The page has just loaded, and the browser's own jump to its hash wants correcting. */
  isLanding?: boolean;
}

const NOT_OURS = '[data-disable-ajax-navigation=true],[link_type=popup],[target=_blank],[download]';

/** So that a screen reader reads on from there, and Tab carries on from there. */
function moveFocus(target: HTMLElement, signal: AbortSignal) {
  const focused = childController(signal);
  if (target.tabIndex < 0 || target.matches('a:not([href])')) {
    scopedAttribute(target, focused.signal, 'tabindex', '-1');
    scopedStyle(target, focused.signal, 'outline', '0');
  }
  target.focus({ preventScroll: true });
  target.addEventListener('blur', () => focused.abort(), { signal: focused.signal });
}

export default async function open(options: AnchorOptions | undefined, runtime: WidgetContext): Promise<void> {
  const { signal, log } = runtime;
  const find = (hash = '') => (namesAnchor(hash) ? findTarget(hash, log) : undefined);
  let journey: AbortController | undefined;

  function go(target: HTMLElement, glides: boolean) {
    journey?.abort();
    journey = travelTo(target, glides, runtime);
    if (glides) moveFocus(target, signal);
  }

  function onClick(event: MouseEvent) {
    const link = closestTo<HTMLAnchorElement>(event, 'a[href]');
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.hash || event.defaultPrevented || wantsNewTab || link.matches(NOT_OURS)) return;
    const target = leadsToThisPage(link, runtime.$page.get()) && find(link.hash);
    if (!target) return;
    event.preventDefault();
    // The browser's own jump brings history, `hashchange` and `:target`. It is undone before it is painted.
    const from = scrollY;
    // A popup that this click has closed gives up its history entry.
    if (isLayerEntry()) location.replace(location.href.split('#')[0] + link.hash);
    else location.hash = link.hash;
    jumpTo(from);
    go(target, true);
  }

  // On the window, after the drawer has unlocked the page and every nav has had its veto.
  addEventListener('click', onClick, { signal });
  runtime.events.emit(ANCHORS_OPENED);

  const asked = find(options?.to);
  const landing = options?.isLanding && find(location.hash);
  if (asked) go(asked, true);
  // A visitor who has scrolled far away before this code arrived is left there.
  else if (landing && (!scrollY || Math.abs(destinationOf(landing) - scrollY) < innerHeight)) go(landing, false);

  for (const nav of all('.unifiednav')) followSections(nav, runtime);
}
