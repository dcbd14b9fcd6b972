import { atom, type ReadableAtom } from 'nanostores';
import type { Calls } from '../calls';
import { CONSENT_KEY } from '../helpers/storage-keys';
import type { Store } from '../storage';
import type { Settings } from '../types/settings';

export type ConsentChoice = 'granted' | 'denied';

/** A third party that a widget is waiting to load. */
export interface ThirdParty {
  /** Its name as visitors know it, such as "YouTube". */
  service: string;
  /** Gets a click-to-load placeholder while consent is lacking. */
  element: HTMLElement;
}

export interface Consent {
  /** Always `granted` in `notice` mode. */
  $state: ReadableAtom<ConsentChoice | 'undecided'>;
  /** Records the visitor's choice in this browser. It changes nothing in `notice` mode. */
  choose(choice: ConsentChoice): void;
  /**
   * The gate before every third party: resolves once allowed, by consent or by its placeholder, and never
   * if `signal` aborts first. Given an address instead, it lets the site's own and exempt ones through.
   */
  whenGranted(signal?: AbortSignal, thirdParty?: ThirdParty | string): Promise<void>;
}

/** Only `opt-in` mode ever waits, so the waiting is left to the service `consent`. */
export function createConsent(mode: Settings['consent'], store: Store, calls: Calls): Consent {
  const isOptIn = mode === 'opt-in';
  const stored = isOptIn ? store.get(CONSENT_KEY) : 'granted';
  const $state = atom<ConsentChoice | 'undecided'>(stored === 'granted' || stored === 'denied' ? stored : 'undecided');
  return {
    $state,
    choose(choice) {
      if (!isOptIn) return;
      store.set(CONSENT_KEY, choice);
      $state.set(choice);
    },
    whenGranted: (signal, thirdParty) =>
      new Promise((resolve) => {
        if ($state.get() !== 'granted') calls.make('consent', [resolve, signal, thirdParty]);
        else if (!signal?.aborted) resolve();
      }),
  };
}
