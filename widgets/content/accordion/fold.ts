import { prefersReducedMotion } from '../../../core/helpers/motion';

const DURATION_MS = 300;
const OUR_ANIMATION = 'porchlight-fold';

export const ourAnimations = (panel: HTMLElement) => panel.getAnimations().filter(({ id }) => id === OUR_ANIMATION);

/** Plays the way to the state that a panel's styles have just been given. */
export function fold(panel: HTMLElement, opens: boolean): void {
  if (prefersReducedMotion()) return;
  panel.animate(
    {
      maxHeight: ['0', `${panel.scrollHeight}px`],
      visibility: ['visible', 'visible'],
      overflow: ['hidden', 'hidden'],
    },
    { id: OUR_ANIMATION, duration: DURATION_MS, easing: 'ease-in-out', direction: opens ? 'normal' : 'reverse' },
  );
}
