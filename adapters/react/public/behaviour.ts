// How a component applies a behaviour to the elements that it has rendered.
import { type DependencyList, useEffect } from 'react';
import type { BehaviourContext } from '../../../core/types';
import { createContext, type Loaders } from '../../package/context';
import { useOptions, useText } from './provider';
import { useLatest } from './sources';

export interface Failing {
  /** Something failed, and the component has kept what it could show. It is in the console too. */
  onError?(error: Error): void;
}

export interface Identity extends Failing {
  name: string;
  loaders?: Loaders;
}

/** An effect that undoes its work when `signal` aborts. */
export function useScopedEffect(start: (signal: AbortSignal) => void, dependencies: DependencyList): void {
  useEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
    // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's
  }, dependencies);
}

/** Runs `start` after mounting, and afresh when a dependency changes. If it throws, its work is undone and reported. */
export function useBehaviour(
  { name, loaders, onError }: Identity,
  start: (context: BehaviourContext) => void,
  dependencies: DependencyList,
): void {
  const { nonce } = useOptions();
  const latest = useLatest({ onError, text: useText() });
  useEffect(() => {
    const life = new AbortController();
    const context = createContext({
      name,
      loaders,
      nonce,
      signal: life.signal,
      text: (...words) => latest.current.text(...words),
      onError: (error) => life.signal.aborted || latest.current.onError?.(error),
    });
    try {
      start(context);
    } catch (error) {
      context.log.error('could not start', error);
      life.abort();
    }
    return () => life.abort();
    // biome-ignore lint/correctness/useExhaustiveDependencies: they are the caller's
  }, dependencies);
}
