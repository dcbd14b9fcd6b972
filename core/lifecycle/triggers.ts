import { onAbort } from '../helpers/scope';
import type { Scheduler } from '../scheduler';

export type TriggerName = 'ready' | 'visible' | 'idle' | 'interaction';

/** Decides when a widget starts. It stops waiting when `signal` aborts. */
export type Trigger = (element: Element, start: () => void, signal: AbortSignal) => void;

// Half a screen ahead, so that a chunk has usually arrived by the time its widget is seen.
const VISIBLE_MARGIN = '50%';

export function createTriggers(scheduler: Scheduler): Record<TriggerName, Trigger> {
  return {
    ready: (_, start) => start(),
    idle: (_, start, signal) => scheduler.idle(start, signal),
    visible(element, start, signal) {
      const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && start(), {
        rootMargin: VISIBLE_MARGIN,
      });
      observer.observe(element);
      onAbort(signal, () => observer.disconnect());
    },
    interaction(element, start, signal) {
      for (const type of ['pointerover', 'focusin']) element.addEventListener(type, start, { signal });
    },
  };
}
