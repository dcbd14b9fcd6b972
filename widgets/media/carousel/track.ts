import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import type { Glide } from '../glider';
import type { Move, Stage } from './stage';

const SETTLE_MS = 100;

/**
 * Lays the slides in a row that scrolls and snaps natively, so a finger needs no library. Glider is
 * fetched for the first move that has to be animated, or when a mouse arrives that might drag.
 */
export function createTrack(stage: Stage, { signal, load, log }: WidgetContext): Move {
  const { viewport, list, slides, inView, isRightToLeft, duration } = stage;
  // Glider cannot scroll right to left, so there the row is reversed inside a left-to-right viewport.
  const mirror = (index: number) => (isRightToLeft ? slides.length - inView - index : index);
  let index = 0;
  let slideWidth = 0;
  let moves = 0;
  let isMoving = false;
  let settling: ReturnType<typeof setTimeout>;
  let glider: Promise<Glide | undefined> | undefined;

  scopedClass(viewport, signal, 'porchlight-track');
  scopedStyle(list, signal, '--track-width', `${(slides.length / inView) * 100}%`);
  scopedStyle(list, signal, 'flex-direction', isRightToLeft ? 'row-reverse' : 'row');

  const jump = () => viewport.scrollTo(mirror(index) * slideWidth, 0);
  const resizes = new ResizeObserver(([entry]) => {
    const width = (entry?.contentRect.width ?? 0) / inView;
    if (width === slideWidth) return;
    slideWidth = width;
    jump();
  });
  resizes.observe(viewport);

  const loadGlider = () =>
    (glider ??= load('glider').then(
      ({ attachGlider }) =>
        signal.aborted ? undefined : attachGlider(viewport, { slidesToShow: inView, onDragEnd, signal }),
      (error) => void log.warn('slides will change without animation', error),
    ));

  function onDragEnd(distance: number) {
    move(index);
    stage.onSwipe(distance);
  }

  async function move(to: number) {
    const thisMove = ++moves;
    index = to;
    isMoving = true;
    const glide = duration ? await loadGlider() : undefined;
    if (thisMove !== moves || signal.aborted) return;
    viewport.classList.add('porchlight-gliding');
    await glide?.(mirror(index), duration);
    if (thisMove !== moves) return;
    jump();
    viewport.classList.remove('porchlight-gliding');
    isMoving = false;
  }

  function settle() {
    if (isMoving || !slideWidth || viewport.matches('.drag')) return;
    const reached = mirror(Math.round(viewport.scrollLeft / slideWidth));
    if (reached !== index) stage.onArrive((index = reached));
  }

  function onScroll() {
    clearTimeout(settling);
    settling = setTimeout(settle, SETTLE_MS);
  }

  viewport.addEventListener('scroll', onScroll, { signal });
  viewport.addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && loadGlider(), { signal });
  onAbort(signal, () => {
    resizes.disconnect();
    clearTimeout(settling);
    viewport.scrollLeft = 0;
  });
  return move;
}
