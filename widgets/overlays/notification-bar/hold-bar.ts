import { EVENTS } from '../../../adapters/page/event-names';
import { closestTo } from '../../../core/helpers/dom';
import { childController, onAbort, scopedClass, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { toMilliseconds } from '../shared/seconds';
import { makeRoom, type Placement } from './make-room';
import type { NotificationOptions } from './options';

/** Slides the bar in, and keeps room for it as its text wraps anew. */
function keepRoom(bar: HTMLElement, placement: Placement, { scheduler, signal }: WidgetContext) {
  let shown: AbortController | undefined;
  function measure() {
    const height = bar.offsetHeight;
    return () => {
      shown?.abort();
      shown = childController(signal);
      makeRoom(placement, height, shown.signal);
      scopedClass(placement.container, shown.signal, 'showing-message--shown');
    };
  }
  // Making room may bring a scroll bar, and an observer must not resize what it observes.
  const sizes = new ResizeObserver(() => scheduler.frame(measure, signal));
  sizes.observe(bar);
  onAbort(signal, () => sizes.disconnect());
}

/** The time starts again whenever the pointer and the focus have both left. */
function closeAfter(duration: number, bar: HTMLElement, close: () => void, signal: AbortSignal) {
  const holds = new Set<string>();
  let waiting: AbortController | undefined;
  function restart() {
    waiting?.abort();
    if (!holds.size) scopedTimeout(close, duration, (waiting = childController(signal)).signal);
  }
  for (const [start, end] of [
    ['pointerenter', 'pointerleave'],
    ['focusin', 'focusout'],
  ] as const) {
    bar.addEventListener(start, () => holds.add(start) && restart(), { signal });
    bar.addEventListener(end, () => holds.delete(start) && restart(), { signal });
  }
  restart();
}

/** All that a bar does while it is in the page, until the context's signal aborts. */
export function holdBar(
  bar: HTMLElement,
  { duration, ruleId }: Pick<NotificationOptions, 'duration' | 'ruleId'>,
  placement: Placement,
  close: () => void,
  runtime: WidgetContext,
): void {
  const { events, signal } = runtime;
  let focusCameFrom: HTMLElement | null = null;

  function onClick(event: Event) {
    if (closestTo(event, 'a')) events.emit(EVENTS.NOTIFICATION_LINK_CLICK, ruleId);
    if (!closestTo(event, 'button.notification-dismiss')) return;
    events.emit(EVENTS.NOTIFICATION_LINK_CLOSE, ruleId);
    close();
  }

  function onFocus({ relatedTarget }: FocusEvent) {
    if (!bar.contains(relatedTarget as Node | null)) focusCameFrom = relatedTarget as HTMLElement | null;
  }

  scopedClass(placement.container, signal, 'showing-message', `showing-message--${placement.position}`);
  keepRoom(bar, placement, runtime);
  if (toMilliseconds(duration)) closeAfter(toMilliseconds(duration), bar, close, signal);
  bar.addEventListener('click', onClick, { signal });
  bar.addEventListener('focusin', onFocus, { signal });
  onAbort(signal, () => bar.contains(document.activeElement) && focusCameFrom?.focus({ preventScroll: true }));
}
