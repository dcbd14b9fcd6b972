// An app has its own React, and perhaps its own signals, so everything here goes through plain subscriptions.
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Runtime, Services } from '../../../core/types';
import { getRuntime, onRuntime } from '../../package/runtime';

interface Source {
  subscribe(listener: () => void): () => void;
}

const nothing = () => undefined;

/** The page's runtime: `undefined` on a server, during hydration, and until its script has run. */
export function useRuntime(): Runtime | undefined {
  return useSyncExternalStore(onRuntime, getRuntime, nothing);
}

/** A service once it has loaded. If it cannot be had, that is logged. */
export function useService<Name extends keyof Services>(name: Name): Services[Name] | undefined {
  const runtime = useRuntime();
  const [service, setService] = useState<Services[Name]>();
  useEffect(() => {
    runtime?.load(name).then(setService, (error) => runtime.log.error(`a hook needs the service ${name}`, error));
  }, [runtime, name]);
  return service;
}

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
