import { siteContainer } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, onAbort } from '../../../core/helpers/scope';
import { keyframesFor } from './keyframes';
import type { Entrance } from './settings';

/** It outlives a mount, so that mounting again does not hide the block again. */
export const hasEntered = (block: HTMLElement) => 'entered' in block.dataset;

/** Only a block that is still below the fold is hidden, and only by opacity, so it can be found, read and focused. */
export function enterWhenSeen(block: HTMLElement, entrance: Entrance, onEnter: () => void, signal: AbortSignal): void {
  const { duration, delay } = entrance;

  function markEntered() {
    if (hasEntered(block)) return;
    block.dataset.entered = '';
    onEnter();
  }

  if (prefersReducedMotion()) {
    markEntered();
    return;
  }

  const life = childController(signal);
  let animation: Animation | undefined;

  function showAtOnce() {
    markEntered();
    life.abort();
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, boundingClientRect } of entries) {
      if (hasEntered(block)) return;
      if (!animation) {
        if (isIntersecting || boundingClientRect.top <= 0 || block.matches(':focus-within')) return showAtOnce();
        animation = block.animate({ opacity: [0, 0] }, { fill: 'both' });
      } else if (isIntersecting) {
        markEntered();
        observer.disconnect();
        animation.cancel();
        animation = block.animate(keyframesFor(entrance), { duration, delay, fill: 'backwards' });
        animation.onfinish = showAtOnce;
        // A block that starts beyond the window's edge would let the page scroll sideways.
        siteContainer(block).animate({ overflowX: ['clip', 'clip'] }, duration + delay);
      }
    }
  });
  observer.observe(block);

  const options = { signal: life.signal };
  // Not for a click, whose target must stay under the pointer.
  block.addEventListener('focusin', () => block.matches(':active') || showAtOnce(), options);
  addEventListener('beforeprint', showAtOnce, options);
  matchMedia('print,(prefers-reduced-motion:reduce)').addEventListener('change', showAtOnce, options);
  onAbort(life.signal, () => {
    observer.disconnect();
    animation?.cancel();
  });
}
