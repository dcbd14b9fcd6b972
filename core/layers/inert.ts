import { scopedAttribute } from '../helpers/scope';
import type { InertQueue } from './types';

// Live regions must go on speaking, and what is already inert is not ours to wake.
const LEFT_ALONE = 'script,style,link,[inert],body>[aria-live],[data-porchlight-guard]';

// reCAPTCHA keeps its challenge at the end of the body, wherever its form is.
const isCaptchaChallenge = (element: Element) =>
  element.parentElement === document.body && !!element.querySelector('iframe[src*="/recaptcha/"][src*="/bframe"]');

/** Takes everything but `active` away from the pointer, the keyboard and screen readers until `signal` aborts. */
export function makeRestInert(
  active: Element[],
  signal: AbortSignal,
  queue?: InertQueue,
  parent: Element = document.body,
): void {
  for (const child of parent.children) {
    if (active.includes(child)) continue;
    if (active.some((element) => child.contains(element))) {
      makeRestInert(active, signal, queue, child);
    } else if (!child.matches(LEFT_ALONE) && !isCaptchaChallenge(child)) {
      // Browsers from before 2022 have no `inert`. There the Tab loop does the other half of its job.
      if (!('inert' in child)) scopedAttribute(child, signal, 'aria-hidden', 'true');
      else if (queue) queue.hold(child, signal);
      else scopedAttribute(child, signal, 'inert', '');
    }
  }
}
