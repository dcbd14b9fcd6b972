import { siteContainer } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { keyframesFor } from './keyframes';
import { readEntrance } from './settings';

/** It outlives a mount, so that mounting again does not hide the block again. */
const hasEntered = (block: HTMLElement) => 'entered' in block.dataset;

/** The page's CSS would play the class of that name on top of ours, and on blocks that are already in view. */
const NO_SECOND_ANIMATION = '.animated[data-entered]{animation-name:none}';

/** The state by which a site's own styles and scripts know that a block has come in. */
function markEntered(block: HTMLElement, name: string) {
  block.dataset.entered = '';
  block.classList.add('animated');
  if (/^\w+$/.test(name) && !name.endsWith('Combo')) block.classList.add(name);
}

/** Only a block that is still below the fold is hidden, and only by opacity, so it can be found, read and focused. */
export default function mount(block: HTMLElement, { $device, $environment, addStyle, signal }: WidgetContext): void {
  if (hasEntered(block) || $environment.get() === 'editor') return;
  const entrance =
    readEntrance(block, $device.get()) ??
    // Tablets are often sent the desktop page.
    (block.closest('.dmDesktopBody') && readEntrance(block, 'desktop'));
  if (!entrance) return;
  const { name, duration, delay } = entrance;
  addStyle(NO_SECOND_ANIMATION);
  if (prefersReducedMotion()) {
    markEntered(block, name);
    return;
  }

  const life = childController(signal);
  let animation: Animation | undefined;

  function showAtOnce() {
    markEntered(block, name);
    life.abort();
  }

  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, boundingClientRect } of entries) {
      if (hasEntered(block)) return;
      if (!animation) {
        if (isIntersecting || boundingClientRect.top <= 0 || block.matches(':focus-within')) return showAtOnce();
        animation = block.animate({ opacity: [0, 0] }, { fill: 'both' });
      } else if (isIntersecting) {
        markEntered(block, name);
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
