// An app has its own React, and perhaps its own signals, so everything here goes through plain subscriptions.
import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react';
import type { Runtime } from '../../../core/types';
import { getRuntime, onRuntime } from '../../package/runtime';

interface Source {
  subscribe(listener: () => void): () => void;
}

const nothing = () => undefined;

/** The page's runtime: `undefined` on a server, during hydration, and until its script has run. */
export function useRuntime(): Runtime | undefined {
  return useSyncExternalStore(onRuntime, getRuntime, nothing);
}

const never = () => nothing;

/** False on a server and during hydration. In an app that no server has rendered, true from the start. */
export const useIsHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );

/** Draws again only when what `read` returns has changed. `fallback` stands in while there is no source. */
export function useSource<From extends Source, Value, Fallback>(
  source: From | undefined,
  read: (source: From) => Value,
  fallback: Fallback,
): Value | Fallback {
  const subscribe = useCallback((listener: () => void) => source?.subscribe(listener) ?? nothing, [source]);
  return useSyncExternalStore<Value | Fallback>(
    subscribe,
    () => (source ? read(source) : fallback),
    () => fallback,
  );
}

export function useStore<Value, Fallback>(store: (Source & { get(): Value }) | undefined, fallback: Fallback) {
  return useSource(store, (present) => present.get(), fallback);
}

/** The newest `value`, for an effect that must not start again when only a callback has changed. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  return latest;
}
