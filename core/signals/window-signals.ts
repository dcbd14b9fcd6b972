import { batch, effect, signal } from '@preact/signals-core';
import { onAbort } from '../helpers/scope';
import { windowSize } from '../helpers/window-size';
import type { Scheduler } from '../scheduler';
import type { Device } from '../types/parameters';

/** A measure of the window. Effects and components that read `value` run again when it changes, once a frame at most. */
export interface WindowSignal<T> {
  readonly value: T;
  /** Calls `listener` now and after each change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void;
}

/** Separate signals, because a phone's address bar changes the height on every scroll and most readers want the width. */
export interface Viewport {
  width: WindowSignal<number>;
  height: WindowSignal<number>;
  /** `mobile` up to 767 px, `tablet` up to 1024 px. */
  size: WindowSignal<Device>;
}

export interface Signals {
  /** Pixels from the top of the page. */
  scroll: WindowSignal<number>;
  viewport: Viewport;
  /** Runs `task` now, and again whenever a signal that it read changes, until `until` aborts. */
  effect(task: () => void, until: AbortSignal): void;
}

/** Makes signals that share one listener for `eventType`, attached only while one of them has a subscriber. */
function follow(eventType: string, scheduler: Scheduler) {
  const watched = new Set<() => () => void>();
  let frameRequested = false;

  function onEvent() {
    if (frameRequested) return;
    frameRequested = true;
    scheduler.frame(() => {
      frameRequested = false;
      const commits = [...watched].map((measure) => measure());
      return () =>
        batch(() => {
          for (const commit of commits) commit();
        });
    });
  }

  return <T>(read: () => T): WindowSignal<T> => {
    const measure = () => {
      const value = read();
      return () => {
        current.value = value;
      };
    };
    const current = signal(undefined as T, {
      watched() {
        if (watched.add(measure).size === 1) addEventListener(eventType, onEvent, { passive: true });
      },
      unwatched() {
        watched.delete(measure);
        if (!watched.size) removeEventListener(eventType, onEvent);
      },
    });
    // With no listener attached the last value is stale, so a read measures afresh.
    const fresh = () => {
      if (!watched.has(measure)) measure()();
      return current;
    };
    return {
      get value() {
        return fresh().value;
      },
      subscribe: (listener) => fresh().subscribe(listener),
    };
  };
}

function createViewport(scheduler: Scheduler): Viewport {
  const onResize = follow('resize', scheduler);
  return {
    width: onResize(() => innerWidth),
    height: onResize(() => innerHeight),
    size: onResize(windowSize),
  };
}

export function createSignals(scheduler: Scheduler): Signals {
  return {
    scroll: follow('scroll', scheduler)(() => scrollY),
    viewport: createViewport(scheduler),
    effect: (task, until) => onAbort(until, effect(task)),
  };
}
