import { scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { BehaviourContext } from '../../../core/types';
import type { Move, Stage } from './stage';

/** Stacks the slides, of which the CSS shows the one that is not inert. */
export function createFade({ viewport, list, duration, onSwipe }: Stage, { signal }: BehaviourContext): Move {
  let pressedAt: number | undefined;
  scopedClass(list, signal, 'porchlight-fade');
  viewport.addEventListener('pointerdown', ({ clientX }) => (pressedAt = clientX), { signal });
  viewport.addEventListener(
    'pointerup',
    ({ clientX }) => {
      onSwipe(clientX - (pressedAt ?? clientX));
      pressedAt = undefined;
    },
    { signal },
  );
  // The first slide is there at once: only later changes take time.
  requestAnimationFrame(() => requestAnimationFrame(() => scopedStyle(list, signal, '--fade', `${duration}ms`)));
  return () => {};
}
