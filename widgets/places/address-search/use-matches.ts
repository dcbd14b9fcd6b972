import { type RefObject, useEffect, useRef, useState } from 'react';
import { useWidgetContext } from '../../../adapters/react';
import type { GeocodeResult, Geocoder } from '../../../adapters/services/geocoders/types';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import { whenAllowed } from '../shared/consent';

export interface Matches {
  status: 'idle' | 'searching' | 'found' | 'failed';
  results: GeocodeResult[];
}

const IDLE: Matches = { status: 'idle', results: [] };
const TYPING_PAUSE = 300;
const SHORTEST_SUGGESTED = 3;

/** The matches for the latest query only. `gate` gets the consent placeholder, which hands the focus back to `field`. */
export function useMatches(
  geocoder: Geocoder,
  gate: RefObject<HTMLElement | null>,
  field: RefObject<HTMLElement | null>,
) {
  const runtime = useWidgetContext();
  const [matches, setMatches] = useState(IDLE);
  const latest = useRef<AbortController>(undefined);
  const allowed = useRef<Promise<void>>(undefined);
  useEffect(() => () => latest.current?.abort(), []);

  function restart(): AbortSignal {
    latest.current?.abort();
    latest.current = childController(runtime.signal);
    setMatches(IDLE);
    return latest.current.signal;
  }

  async function lookUp(find: Geocoder['search'], query: string, signal: AbortSignal) {
    allowed.current ??= whenAllowed(geocoder.endpoint, geocoder.service, gate.current as HTMLElement, runtime);
    await allowed.current;
    if (signal.aborted) return;
    if (document.activeElement === document.body || gate.current?.contains(document.activeElement))
      field.current?.focus();
    setMatches({ status: 'searching', results: [] });
    try {
      const results = await find(query);
      if (!signal.aborted) setMatches({ status: 'found', results });
    } catch (error) {
      if (signal.aborted) return;
      runtime.log.warn('address search failed', error);
      setMatches({ status: 'failed', results: [] });
    }
  }

  return {
    ...matches,
    clear: () => void restart(),
    search(query: string) {
      const signal = restart();
      if (query.trim()) lookUp(geocoder.search, query, signal);
    },
    typeAhead(query: string) {
      const signal = restart();
      const { suggest } = geocoder;
      if (!suggest || query.trim().length < SHORTEST_SUGGESTED) return;
      const isInField = () => document.activeElement === field.current;
      const offer = async () => {
        if (isInField()) await lookUp(suggest, query, signal);
        // A list that opened after the visitor had moved on would cover the page, with nothing to close it.
        if (!signal.aborted && !isInField()) restart();
      };
      scopedTimeout(offer, TYPING_PAUSE, signal);
    },
  };
}
