import { onAbort, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { BehaviourContext } from '../../../core/types';
import type { Glide } from '../glider';
import type { Move, Stage } from './stage';

const SETTLE_MS = 100;
const END_TOLERANCE = 2;

/**
 * Lays the slides in a row that scrolls and snaps natively, so a finger needs no library. Glider is
 * fetched for the first move that has to be animated, or when a mouse arrives that might drag.
 */
export function createTrack(stage: Stage, { signal, load, log }: BehaviourContext): Move {
  const { frame, viewport, list, slides, inView, isRightToLeft, duration } = stage;
  // Glider cannot scroll right to left, so there the row is reversed inside a left-to-right viewport.
  const mirror = (index: number) => (isRightToLeft ? slides.length - inView - index : index);
  let index = stage.first ?? 0;
  let slideWidth = 0;
  let moves = 0;
  let isMoving = false;
  let settling: ReturnType<typeof setTimeout>;
  let glider: Promise<Glide | undefined> | undefined;

  scopedClass(viewport, signal, 'porchlight-track');
  scopedStyle(list, signal, '--track-width', `${(slides.length / inView) * 100}%`);
  scopedStyle(list, signal, 'flex-direction', isRightToLeft ? 'row-reverse' : 'row');

  /** On phones the builder makes the viewport wider than its frame, which then shows the second slide, not the first. */
  function followCrop() {
    const { left, width } = frame.getBoundingClientRect();
    const cutOff = Math.max(Math.round((left - viewport.getBoundingClientRect().left) / slideWidth), 0);
    list.style.marginInlineStart = viewport.style.scrollPaddingLeft = cutOff ? `${(cutOff / inView) * 100}%` : '';
    stage.onCrop(cutOff ? Math.min(Math.round(width / slideWidth) || 1, inView) : inView);
  }

  const jump = () => viewport.scrollTo(mirror(index) * slideWidth, 0);
  const resizes = new ResizeObserver(([entry]) => {
    const width = (entry?.contentRect.width ?? 0) / inView;
    if (width === slideWidth) return;
    slideWidth = width;
    if (width && !isRightToLeft) followCrop();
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
    if (thisMove !== moves || signal.aborted) return;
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

  // At either end there is nothing to scroll to, so a swipe there goes round to the other.
  let touched: { x: number; y: number; scrolled: number } | undefined;
  function onTouchStart({ touches: [touch, second] }: TouchEvent) {
    touched = touch && !second ? { x: touch.clientX, y: touch.clientY, scrolled: viewport.scrollLeft } : undefined;
  }

  function onTouchEnd({ changedTouches: [touch] }: TouchEvent) {
    if (!touched || !touch || isMoving) return;
    const distance = touch.clientX - touched.x;
    const room = distance > 0 ? touched.scrolled : viewport.scrollWidth - viewport.clientWidth - touched.scrolled;
    if (room > END_TOLERANCE || Math.abs(distance) < Math.abs(touch.clientY - touched.y)) return;
    settle();
    stage.onSwipe(distance);
  }

  viewport.addEventListener('touchstart', onTouchStart, { signal, passive: true });
  viewport.addEventListener('touchend', onTouchEnd, { signal, passive: true });
  viewport.addEventListener('scroll', onScroll, { signal });
  viewport.addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && loadGlider(), { signal });
  onAbort(signal, () => {
    resizes.disconnect();
    clearTimeout(settling);
    viewport.classList.remove('porchlight-gliding');
    viewport.scrollLeft = 0;
    list.style.marginInlineStart = viewport.style.scrollPaddingLeft = '';
  });
  return move;
}
