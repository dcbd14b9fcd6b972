import { siteContainer } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { keyframesFor } from './keyframes';
import { readEntrance } from './settings';

/** Blocks that have had their turn, so that mounting again does not hide them again. */
const shown = new WeakSet<Element>();

/** Only a block that is still below the fold is hidden, and only by opacity, so it can be found, read and focused. */
export default function mount(block: HTMLElement, { $device, $environment, signal }: WidgetContext): void {
  if (shown.has(block) || prefersReducedMotion() || $environment.get() === 'editor') return;
  const entrance =
    readEntrance(block, $device.get()) ??
    // Tablets are often sent the desktop page.
    (block.closest('.dmDesktopBody') && readEntrance(block, 'desktop'));
  if (!entrance) return;

  const life = childController(signal);
  let animation: Animation | undefined;

  function showAtOnce() {
    shown.add(block);
    life.abort();
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, boundingClientRect } of entries) {
      if (shown.has(block)) return;
      if (!animation) {
        if (isIntersecting || boundingClientRect.top <= 0 || block.matches(':focus-within')) return showAtOnce();
        animation = block.animate({ opacity: [0, 0] }, { fill: 'both' });
      } else if (isIntersecting) {
        const { duration, delay } = entrance;
        shown.add(block);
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
