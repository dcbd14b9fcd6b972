import { signal as createSignal, type ReadonlySignal } from '@preact/signals-core';
import { useSignals } from '@preact/signals-react/runtime';
import { mountIsland } from '../../../adapters/react';
import { readAttribute } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { watchPresence } from '../../../core/helpers/motion';
import { childController, scopedAttribute, scopedStyle, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import css from './countdown.css?text';
import { instantOf } from './instant';
import { findMessage } from './message';
import { type TimeLeft, toTimeLeft, UNITS, type Unit } from './time-left';

function Digits({ left, unit }: { left: ReadonlySignal<TimeLeft>; unit: Unit }) {
  useSignals();
  // A translated page has its text nodes replaced, and these would stop changing.
  return <bdi translate="no">{`${left.value[unit]}`.padStart(2, '0')}</bdi>;
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const read = (name: string) => readAttribute(element, `data-${name}`);
  const end = instantOf(read('date') ?? '', read('time') ?? '00:00', read('time-zone') ?? 'UTC');
  const clock = element.querySelector<HTMLElement>('.countdown-clock');
  if (!clock) throw new Error('it has no .countdown-clock');
  const message = findMessage(element, runtime);
  const left = createSignal(toTimeLeft(end - Date.now()));
  const running = childController(signal);
  let ticking: AbortController | undefined;

  runtime.addStyle(css);
  // React takes only the numbers: tiles and labels differ by layout, and are in the owner's words.
  for (const unit of UNITS) {
    for (const number of all(`.number.${unit}`, clock))
      mountIsland(number, <Digits left={left} unit={unit} />, runtime);
  }
  // Read in order, the markup gives four numbers and then four labels.
  scopedAttribute(clock, signal, 'role', 'timer');
  scopedAttribute(clock, signal, 'aria-label', '');
  for (const part of clock.children) scopedAttribute(part, signal, 'aria-hidden', 'true');
  if (message) scopedStyle(message, running.signal, 'display', 'none');

  const finish = (isWatched: boolean) => {
    running.abort();
    if (!message) return;
    if (isWatched) scopedAttribute(message, signal, 'role', 'alert');
    scopedStyle(message, signal, 'display', 'block');
    if (read('display-counter') !== 'true') scopedStyle(clock, signal, 'display', 'none');
  };

  /** Always from the clock, since timers run late and devices sleep. Goes on ticking until `watching` aborts. */
  const tick = (watching?: AbortSignal) => {
    const milliseconds = end - Date.now();
    left.value = toTimeLeft(milliseconds);
    const label = runtime.text('countdown.left', 'Time left: {days} d, {hours} h, {minutes} min', left.value);
    clock.setAttribute('aria-label', label);
    if (milliseconds <= 0) finish(!!watching);
    else if (watching) scopedTimeout(() => tick(watching), milliseconds % 1000 || 1000, watching);
  };

  tick();
  if (running.signal.aborted) return;
  watchPresence(
    element,
    (isSeen) => {
      ticking?.abort();
      if (isSeen) tick((ticking = childController(running.signal)).signal);
    },
    running.signal,
  );
}
