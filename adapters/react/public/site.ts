import { type DependencyList, useEffect, useMemo, useState } from 'react';
import type { BehaviourContext, Runtime, Services, WidgetContext } from '../../../core/types';
import { createContext } from '../../package/context';
import { getRuntime } from '../../package/runtime';
import { standInFor, widenContext } from '../../package/site-context';
import { type Identity, useBehaviour, useScopedEffect } from './behaviour';
import { useOptions, useText } from './provider';
import { useLatest, useRuntime } from './sources';

/** The page's runtime, or until there is one, what stands in for it. */
export function useRuntimeOrStandIn(): Runtime {
  const { settings } = useOptions();
  return useRuntime() ?? standInFor(settings);
}

/** `useBehaviour` for one that needs all of a widget's context. A runtime that comes later does not restart it. */
export function useSiteBehaviour(
  identity: Identity,
  start: (context: WidgetContext) => void,
  dependencies: DependencyList,
): void {
  const options = useOptions();
  const widened = (context: BehaviourContext) =>
    start(widenContext(context, { ...options, ...identity }, getRuntime()));
  useBehaviour(identity, widened, [options.settings, ...dependencies]);
}

/** A widget's context for as long as the component is mounted, for the parts that a widget draws with React too. */
export function useSiteContext({ name, loaders, onError }: Identity): WidgetContext {
  const { nonce, settings } = useOptions();
  const runtime = useRuntime();
  const text = useText();
  const latest = useLatest(onError);
  const [life, setLife] = useState(() => new AbortController());
  // StrictMode unmounts once and mounts again, and an aborted signal cannot be revived.
  useEffect(() => {
    if (life.signal.aborted) setLife(new AbortController());
    return () => life.abort();
  }, [life]);

  return useMemo(() => {
    const { signal } = life;
    const report = (error: Error) => signal.aborted || latest.current?.(error);
    const context = createContext({ name, nonce, signal, text, onError: report });
    return widenContext(context, { loaders, nonce, settings }, runtime);
  }, [name, loaders, nonce, life, text, latest, runtime, settings]);
}

/** A service once it has loaded. If it cannot be had, that is reported. */
export function useService<Name extends keyof Services>(
  name: Name,
  context: WidgetContext,
): Services[Name] | undefined {
  const [service, setService] = useState<Services[Name]>();
  useScopedEffect(
    (signal) => {
      context.load(name).then(
        (loaded) => signal.aborted || setService(loaded),
        (error) => signal.aborted || context.log.error(`could not load ${name}`, error),
      );
    },
    [context, name],
  );
  return service;
}
