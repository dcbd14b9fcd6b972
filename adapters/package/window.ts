// The window as an app sees it. Nothing here holds state that could disagree with a runtime's.
import { createScheduler } from '../../core/scheduler';
import { createSignals } from '../../core/signals/window-signals';

/** Runs a frame's reads before its writes, and idle work in slices. */
export const scheduler = /* @__PURE__ */ createScheduler((error) =>
  console.error('[porchlight] core: a scheduled task failed', error),
);

/** One scroll listener and one resize listener for the whole app, attached only while something subscribes. */
export const windowSignals = /* @__PURE__ */ createSignals(scheduler);
