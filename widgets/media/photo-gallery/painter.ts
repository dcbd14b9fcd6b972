import { fittingVariant } from '../../../adapters/platform/image-paths';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { paintBackground } from '../shared/images';
import { lighterCopy } from '../shared/lighter-copy';
import { pictureOf, TILE } from './tiles';

// A landscape picture that covers a frame is drawn about this many times as wide as the frame is high.
const USUAL_ASPECT = 1.5;
const SHARPEST_PIXEL_RATIO = 2;

/** Returns a function that has a frame painted when it comes near the viewport. */
export function createPainter(root: HTMLElement, { log, signal }: WidgetContext): (frame: HTMLElement) => void {
  const animation = !prefersReducedMotion() && root.dataset.imageAnimation?.match(/\w+/)?.[0];

  function whenInView(rootMargin: string, act: (frame: HTMLElement, box: DOMRectReadOnly) => void) {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting, target, boundingClientRect } of entries) {
          if (!isIntersecting) continue;
          observer.unobserve(target);
          act(target as HTMLElement, boundingClientRect);
        }
      },
      { rootMargin },
    );
    onAbort(signal, () => observer.disconnect());
    return observer;
  }

  const entering = whenInView('0px', (frame) => frame.closest(TILE)?.classList.add('animated', `${animation}`));
  const nearing = whenInView('50%', async (frame, { width, height, top }) => {
    const { preview, original } = pictureOf(frame.closest(TILE) as HTMLElement);
    const pixels = Math.max(width, height * USUAL_ASPECT) * Math.min(devicePixelRatio, SHARPEST_PIXEL_RATIO);
    // What is already in view is never animated, which would hold up the largest paint.
    if (animation && top > innerHeight) entering.observe(frame);
    const fitting = lighterCopy(frame, preview, pixels) ?? (preview && fittingVariant(preview, pixels));
    const loaded = await paintBackground(frame, [fitting, preview, original], log);
    frame.classList.toggle('porchlight-no-picture', !loaded);
    frame.parentElement?.classList.add('revealed');
  });
  return (frame) => nearing.observe(frame);
}
