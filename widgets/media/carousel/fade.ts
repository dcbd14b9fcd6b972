import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import type { Move, Stage } from './stage';

/** Stacks the slides, and shows one by its opacity. */
export function createFade({ viewport, list, slides, duration, onSwipe }: Stage, { signal }: WidgetContext): Move {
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
  onAbort(signal, () => {
    for (const { style } of slides) style.opacity = '';
  });

  const move: Move = (index) => {
    for (const [at, { style }] of slides.entries()) style.opacity = at === index ? '1' : '0';
  };
  move(0);
  // The first slide is there at once: only later changes take time.
  requestAnimationFrame(() => requestAnimationFrame(() => scopedStyle(list, signal, '--fade', `${duration}ms`)));
  return move;
}
