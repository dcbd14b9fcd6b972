// Back brings a page as it was published: without the posts or rows that its reader had loaded, and so too short for
// the browser to find their place in. The history entry therefore keeps both.
import { siteContainer } from '../../../core/helpers/dom';
import { childController, onAbort, scopedTimeout } from '../../../core/helpers/scope';

interface Place {
  /** How many posts each list showed. */
  counts?: Record<string, number>;
  scroll?: number;
}

/** How long the place is held against whatever is drawn just after the list, such as a filter control above it. */
const SETTLING_MILLISECONDS = 1000;

const pageAddress = () => location.pathname + location.search;
const keptPlace = (): Place => history.state?.porchlightPlace ?? {};

export const keptCount = (list: string) => keptPlace().counts?.[list] ?? 0;

/** Returns a function that notes the reader's place, with any `counts`, and keeps it up to date until `signal` aborts. */
export function placeKeeper(signal: AbortSignal, counts: () => Place['counts'] = () => ({})): () => void {
  let address: string;
  function write() {
    // After Back, the entry is another page's before this one has been swapped out.
    if (signal.aborted || pageAddress() !== address) return;
    const porchlightPlace: Place = { counts: { ...keptPlace().counts, ...counts() }, scroll: scrollY };
    if (JSON.stringify(porchlightPlace) === JSON.stringify(keptPlace())) return;
    history.replaceState({ ...history.state, porchlightPlace }, '');
  }
  return () => {
    address = pageAddress();
    write();
    // Not on `pagehide`, by when the entry may be the next page's. A click serves browsers that lack `scrollend`.
    for (const type of ['click', 'scrollend']) addEventListener(type, write, { signal, capture: type === 'click' });
  };
}

/** Passes on what `redraw` resolves with. If true, scrolls to where the reader was, unless they have taken over. */
export async function returnToPlace(signal: AbortSignal, redraw: () => Promise<boolean>): Promise<boolean> {
  const { scroll } = keptPlace();
  const waiting = childController(signal);
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, () => waiting.abort(), { signal: waiting.signal, passive: true });
  }
  const isRedrawn = await redraw();
  if (isRedrawn && scroll !== undefined && !waiting.signal.aborted) {
    const goThere = () => scrollTo({ top: scroll, behavior: 'instant' });
    const growth = new ResizeObserver(goThere);
    goThere();
    growth.observe(siteContainer());
    onAbort(waiting.signal, () => growth.disconnect());
    scopedTimeout(() => waiting.abort(), SETTLING_MILLISECONDS, waiting.signal);
  } else {
    waiting.abort();
  }
  return isRedrawn;
}
