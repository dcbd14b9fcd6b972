import { whenNear } from '../helpers/near';
import type { Scheduler } from '../scheduler';

export type TriggerName = 'ready' | 'visible' | 'idle' | 'interaction' | 'scroll';

/** Decides when a widget starts. It stops waiting when `signal` aborts. */
export type Trigger = (element: Element, start: () => void, signal: AbortSignal) => void;

export function createTriggers(scheduler: Scheduler): Record<TriggerName, Trigger> {
  return {
    ready: (_, start) => start(),
    idle: (_, start, signal) => scheduler.idle(start, signal),
    visible: (element, start, signal) => whenNear([element], start, signal),
    scroll(_, start, signal) {
      addEventListener('scroll', start, { signal });
      // The browser may have put the visitor back in their place already. Asking any sooner would force a layout.
      scheduler.idle(() => scrollY && start(), signal);
    },
    interaction(element, start, signal) {
      for (const type of ['pointerover', 'focusin']) element.addEventListener(type, start, { signal });
    },
  };
}
