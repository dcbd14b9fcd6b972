import { create } from '../../../core/helpers/create';
import { prefersReducedMotion, watchPresence } from '../../../core/helpers/motion';
import { onAbort } from '../../../core/helpers/scope';
import type { BehaviourContext } from '../../../core/types';
import css from '../shared/pause-button.css?text';

export interface AutoplayOptions {
  /** Milliseconds on each slide. */
  interval: number;
  pausesOnHover: boolean;
}

const SHORTEST_INTERVAL_MS = 1000;
// Inside `:is`, a browser that lacks the selector ignores it instead of throwing.
const KEYBOARD_FOCUS = ':is(:focus-visible)';

/**
 * Calls `advance` after each interval, while the slider is seen and nobody is using it, and adds the
 * button that stops it. Returns a function that begins the interval again.
 */
export function startAutoplay(
  frame: HTMLElement,
  { interval, pausesOnHover }: AutoplayOptions,
  advance: () => void,
  { addStyle, signal, text }: BehaviourContext,
): () => void {
  const button = create('button', { type: 'button', class: 'porchlight-pause' });
  const holds = new Set(['unseen']);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function restart() {
    clearTimeout(timer);
    if (!holds.size) timer = setTimeout(advance, Math.max(interval, SHORTEST_INTERVAL_MS));
  }

  function hold(reason: string, isHeld: boolean) {
    if (holds.has(reason) === isHeld) return;
    if (isHeld) holds.add(reason);
    else holds.delete(reason);
    restart();
  }

  function setPaused(isPaused: boolean) {
    hold('paused', isPaused);
    button.toggleAttribute('data-paused', isPaused);
    button.setAttribute(
      'aria-label',
      isPaused ? text('slider.play', 'Play slides') : text('slider.pause', 'Pause slides'),
    );
  }

  const on = (type: string, listener: (event: Event) => void) =>
    frame.addEventListener(type, listener, { signal, passive: true });
  // Changing the slide would take away the link that a keyboard user is on.
  on('focusin', ({ target }) => hold('focus', target !== button && (target as Element).matches(KEYBOARD_FOCUS)));
  on('focusout', () => hold('focus', false));
  on('touchstart', () => hold('touch', true));
  for (const type of ['touchend', 'touchcancel']) on(type, () => hold('touch', false));
  on('pointerover', ({ target }) => hold('hover', pausesOnHover && target !== button));
  on('pointerleave', () => hold('hover', false));
  watchPresence(frame, (isSeen) => hold('unseen', !isSeen), signal);

  addStyle(css);
  setPaused(prefersReducedMotion());
  button.onclick = () => setPaused(!holds.has('paused'));
  frame.prepend(button);
  onAbort(signal, () => {
    clearTimeout(timer);
    button.remove();
  });
  return restart;
}
