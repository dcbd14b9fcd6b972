import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { childController, onAbort, scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { countDown, describeTimeLeft, twoDigits } from './count-down';
import css from './countdown.css?text';
import { instantOf } from './instant';
import { findMessage } from './message';
import { type TimeLeft, UNITS } from './time-left';

/** Only the numbers are ours: tiles and labels differ by layout, and are in the owner's words. */
function takeOverNumbers(clock: HTMLElement, signal: AbortSignal) {
  return UNITS.flatMap((unit) =>
    all(`.number.${unit}`, clock).map((number) => {
      const served = [...number.childNodes];
      const digits = create('bdi', { translate: 'no' });
      number.replaceChildren(digits);
      onAbort(signal, () => number.replaceChildren(...served));
      return { unit, digits };
    }),
  );
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { signal } = runtime;
  const read = (name: string) => readAttribute(element, `data-${name}`);
  const end = instantOf(read('date') ?? '', read('time') ?? '00:00', read('time-zone') ?? 'UTC');
  const clock = element.querySelector<HTMLElement>('.countdown-clock');
  if (!clock) throw new Error('it has no .countdown-clock');
  const message = findMessage(element, runtime);
  const numbers = takeOverNumbers(clock, signal);
  const running = childController(signal);

  runtime.addStyle(css);
  scopedAttribute(clock, signal, 'role', 'timer');
  scopedAttribute(clock, signal, 'aria-label', '');
  for (const part of clock.children) scopedAttribute(part, signal, 'aria-hidden', 'true');
  if (message) scopedStyle(message, running.signal, 'display', 'none');

  const show = (left: TimeLeft) => {
    for (const { unit, digits } of numbers) {
      if (digits.textContent !== twoDigits(left[unit])) digits.textContent = twoDigits(left[unit]);
    }
    clock.setAttribute('aria-label', describeTimeLeft(left, runtime.text));
  };

  const finish = (isWatched: boolean) => {
    running.abort();
    if (!message) return;
    if (isWatched) scopedAttribute(message, signal, 'role', 'alert');
    scopedStyle(message, signal, 'display', 'block');
    if (read('display-counter') !== 'true') scopedStyle(clock, signal, 'display', 'none');
  };

  countDown(element, end, { show, finish }, signal);
}
