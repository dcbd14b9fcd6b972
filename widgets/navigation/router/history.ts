import type { Signals } from '../../../core/types';
import { isLayerEntry } from '../../shared/history-entry';

const POSITIONS_KEPT = 100;

/** Hash changes and the lightbox add entries too, and those stay on one page. */
const pageAddress = () => location.pathname + location.search;

/** Names the browser's current entry, keeping whatever other scripts have stored in it. */
function entryKey(): number {
  if (!history.state?.porchlightEntry) history.replaceState({ ...history.state, porchlightEntry: Math.random() }, '');
  return history.state.porchlightEntry;
}

/** Which page is on screen, and how far down the visitor was in each history entry. */
export function trackHistory({ effect, scroll }: Signals, signal: AbortSignal) {
  const positions = new Map<number, number>();
  let shownAddress = pageAddress();
  let shownUrl = location.href;
  let shownKey = entryKey();
  let isInTransit = false;
  let lastPosition = scrollY;
  // By the time of `popstate` some browsers have already scrolled for the other entry.
  effect(() => void (lastPosition = scroll.value), signal);

  function remember(position: number) {
    if (isInTransit) return;
    positions.delete(shownKey);
    positions.set(shownKey, position);
    if (positions.size > POSITIONS_KEPT) positions.delete(positions.keys().next().value as number);
  }

  function arrive() {
    shownAddress = pageAddress();
    shownUrl = location.href;
    shownKey = entryKey();
    isInTransit = false;
  }

  return {
    arrive,
    shownUrl: () => shownUrl,
    /** Call on `popstate`. True if the entry belongs to another page than the one on screen. */
    traverse(): boolean {
      remember(lastPosition);
      isInTransit = pageAddress() !== shownAddress;
      if (!isInTransit) arrive();
      return isInTransit;
    },
    savedPosition: (): number | undefined => positions.get(entryKey()) ?? history.state.porchlightScroll,
    push(url: string) {
      remember(scrollY);
      // In the entry itself too, for a return after this document has been reloaded.
      if (!isInTransit) history.replaceState({ ...history.state, porchlightScroll: scrollY }, '');
      history[url === location.href || isLayerEntry() ? 'replaceState' : 'pushState'](null, '', url);
    },
  };
}
