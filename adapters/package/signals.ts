import { type ReadonlySignal, signal } from '@preact/signals-core';
import { onAbort } from '../../core/helpers/scope';
import type { Device, WindowSignal } from '../../core/types';
import { scheduler, windowSignals } from './window';

/** It starts to follow a frame after its first subscriber, so that hydration sees the value that the server saw. */
function toSignal<Value, First>(source: WindowSignal<Value>, first: First): ReadonlySignal<Value | First> {
  let watching: AbortController | undefined;
  const current = signal<Value | First>(first, {
    watched() {
      if (typeof document === 'undefined') return;
      const { signal: until } = (watching = new AbortController());
      const follow = () =>
        onAbort(
          until,
          source.subscribe((value) => (current.value = value)),
        );
      scheduler.frame(follow, until);
    },
    unwatched: () => watching?.abort(),
  });
  return current;
}

/** Pixels from the top of the page. It is 0 on a server, and changes only while something subscribes. */
export const scroll: ReadonlySignal<number> = toSignal(windowSignals.scroll, 0);

/** The window's measures, each `undefined` on a server and until a frame after its first subscriber. */
export const viewport: {
  width: ReadonlySignal<number | undefined>;
  height: ReadonlySignal<number | undefined>;
  /** `mobile` up to 767 px, `tablet` up to 1024 px. */
  size: ReadonlySignal<Device | undefined>;
} = {
  width: toSignal(windowSignals.viewport.width, undefined),
  height: toSignal(windowSignals.viewport.height, undefined),
  size: toSignal(windowSignals.viewport.size, undefined),
};
