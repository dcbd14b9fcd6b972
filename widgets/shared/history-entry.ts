import { onAbort } from '../../core/helpers/scope';

// Each open layer has one history entry, whose state counts the layers open in it. Opening and closing only change
// a list, and the history is brought into line with that list one traversal at a time.

export interface EntryOptions {
  /** Aborts when the layer closes, for whatever reason. */
  signal: AbortSignal;
  /** The visitor has gone Back. It should abort `signal`. */
  onBack(): void;
  /** The present hash is what opened the layer, so the entry beneath it gets the address without one. */
  isDeepLink?: boolean;
}

interface Layer extends EntryOptions {
  hash?: string;
  /** The visitor has left its entry already. */
  isLeftBehind?: boolean;
}

interface Ledger {
  open: Layer[];
  /** Our own traversal, until it lands. A second one meanwhile would leave the page. */
  traversal?: Promise<void>;
  /** Another document is on its way, and going back would cancel it. */
  isLeaving?: boolean;
}

/** Browsers drop a traversal without a word when another navigation overtakes it. */
const LOST_AFTER_MS = 5000;

// Every chunk has its own copy of this file, and they all share one history.
const LEDGER = Symbol.for('porchlight.layerEntries');
const ledger = (): Ledger => ((window as { [LEDGER]?: Ledger })[LEDGER] ??= { open: [] });

const depth = (): number | undefined => history.state?.porchlightLayers;
const addressWithoutHash = () => location.href.split('#')[0];
const stateAt = (porchlightLayers: number) => ({ ...history.state, porchlightLayers });

function goBack(steps: number) {
  const from = addressWithoutHash();
  ledger().traversal = new Promise((resolve) => {
    const timer = setTimeout(finish, LOST_AFTER_MS);
    function finish() {
      clearTimeout(timer);
      removeEventListener('popstate', onLanding);
      ledger().traversal = undefined;
      resolve();
    }
    function onLanding(event: Event) {
      finish();
      if (addressWithoutHash() !== from) return;
      // Listeners added since the traversal began would take this for the visitor's Back. Earlier ones can ask.
      event.stopImmediatePropagation();
      align();
    }
    addEventListener('popstate', onLanding);
  });
  history.go(-steps);
}

function align() {
  const { open, traversal, isLeaving } = ledger();
  if (traversal) return;
  const present = depth() ?? 0;
  if (present > open.length) {
    if (!isLeaving) goBack(present - open.length);
    return;
  }
  for (const [at, { isDeepLink, hash }] of open.entries()) {
    if (at >= present) {
      history.replaceState(stateAt(at), '', isDeepLink ? addressWithoutHash() : location.href);
      history.pushState(stateAt(at + 1), '');
    }
    if (hash && at + 1 === depth()) history.replaceState(history.state, '', addressWithoutHash() + hash);
  }
}

/**
 * Gives a layer a history entry until `signal` aborts, so that Back closes it. After Forward or a reload it takes over
 * the entry that is there. Returns a function that sets the entry's hash.
 */
export function holdHistoryEntry(options: EntryOptions): (hash: string) => void {
  const { signal } = options;
  const shared = ledger();
  const layer: Layer = { ...options };
  if (signal.aborted) return () => {};
  const watching = new AbortController();

  function onTraversal() {
    // A link to a fragment inside the layer adds an entry that we have not counted.
    const present = depth() ?? (layer.hash ? 0 : Infinity);
    if (shared.traversal || present > shared.open.indexOf(layer)) return;
    // From the top down, so that each layer hands the focus to the one beneath it.
    for (const above of shared.open.slice(present).reverse()) {
      above.isLeftBehind = true;
      above.onBack();
    }
  }

  shared.open.push(layer);
  shared.isLeaving = false;
  align();
  addEventListener('popstate', onTraversal, { signal });
  addEventListener('beforeunload', () => void (shared.isLeaving = true), { signal: watching.signal });
  addEventListener('pageshow', () => (shared.isLeaving = false), { signal: watching.signal });
  onAbort(signal, () => {
    shared.open.splice(shared.open.indexOf(layer), 1);
    // Whatever closed the layer may be about to follow a link, or to open another.
    setTimeout(() => {
      watching.abort();
      if (!layer.isLeftBehind) align();
    });
  });
  return (hash) => {
    layer.hash = hash;
    if (!signal.aborted) align();
  };
}

/** A new page takes the place of a layer's entry, which would otherwise be a step of Back that does nothing. */
export const isLayerEntry = (): boolean => !!depth();

/** Loads another page, from inside a layer or not. */
export const leaveFor = (url: string): void => location[isLayerEntry() ? 'replace' : 'assign'](url);

/** While a closed layer's entry is being taken away, the promise of that. An entry added meanwhile could go instead. */
export const layerEntryRemoval = (): Promise<void> | undefined => ledger().traversal;
