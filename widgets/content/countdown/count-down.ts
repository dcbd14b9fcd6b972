import { watchPresence } from '../../../core/helpers/motion';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import type { Translate } from '../../../core/types';
import { type TimeLeft, toTimeLeft } from './time-left';

interface Clock {
  show(left: TimeLeft): void;
  /** `isWatched`: the end came while the clock was ticking, and not before it started. */
  finish(isWatched: boolean): void;
}

/** Read in order, a clock gives four numbers and then four labels. This is its name instead. */
export const describeTimeLeft = (left: TimeLeft, text: Translate) =>
  text('countdown.left', 'Time left: {days} d, {hours} h, {minutes} min', left);

export const twoDigits = (number: number) => `${number}`.padStart(2, '0');

/** Shows the time until `end` now, and then every second for as long as `element` is seen. */
export function countDown(element: Element, end: number, { show, finish }: Clock, signal: AbortSignal): void {
  const running = childController(signal);
  let ticking: AbortController | undefined;

  /** Always from the clock, since timers run late and devices sleep. Goes on ticking until `watching` aborts. */
  function tick(watching?: AbortSignal) {
    const milliseconds = end - Date.now();
    show(toTimeLeft(milliseconds));
    if (milliseconds <= 0) {
      running.abort();
      finish(!!watching);
    } else if (watching) scopedTimeout(() => tick(watching), milliseconds % 1000 || 1000, watching);
  }

  function onPresence(isSeen: boolean) {
    ticking?.abort();
    if (isSeen) tick((ticking = childController(running.signal)).signal);
  }

  tick();
  if (!running.signal.aborted) watchPresence(element, onPresence, running.signal);
}
