import { create } from '../../../core/helpers/create';
import { closestTo, isRightToLeft } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedAttribute, scopedClass, scopedStyle } from '../../../core/helpers/scope';
import type { BehaviourContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { type AutoplayOptions, startAutoplay } from './autoplay';
import { hideBrokenPictures } from './broken-pictures';
import css from './carousel.css?text';
import { createFade } from './fade';
import type { Move, Stage } from './stage';
import { createTrack } from './track';

export interface CarouselOptions
  extends Pick<Stage, 'frame' | 'viewport' | 'list' | 'slides' | 'inView' | 'first' | 'duration'> {
  fades: boolean;
  /** How many slides differ, where the last few repeat the first. */
  count?: number;
  autoplay?: AutoplayOptions;
  /** The arrow on the left, then the one on the right. */
  arrows: HTMLElement[];
  dots: HTMLElement[];
  /** Gets a slide's picture ready. Called once, when the slide is in view or near it. */
  prepare(index: number): void;
  /** Sets the state that the page's CSS expects of one slide and its dot. */
  mark(index: number, isInView: boolean, isCurrent: boolean): void;
}

const SWIPE_PIXELS = 40;

/** Everything that the sliders share: order, controls, keys, announcements and autoplay. Returns the way to a slide. */
export function startCarousel(options: CarouselOptions, runtime: BehaviourContext): Move {
  const { frame, viewport, list, slides, inView, arrows, dots, count = slides.length } = options;
  const { signal, text } = runtime;
  const stops = Math.max(slides.length - inView + 1, 1);
  // The builder's CSS forces the slider itself to be left to right.
  const isMirrored = isRightToLeft(frame.parentElement ?? frame);
  const rightwards = isMirrored ? -1 : 1;
  const announcer = create('div', { class: 'porchlight-announcer', 'aria-live': 'polite' });
  const unprepared = new Set(slides.keys());
  const describe = (element: Element, attributes: Record<string, string>) => {
    for (const [name, value] of Object.entries(attributes)) scopedAttribute(element, signal, name, value);
  };
  const nameOf = (index: number) =>
    text('slider.slide', 'Slide {number} of {count}', { number: (index % count) + 1, count });
  let current = 0;
  let shown = inView;
  let isInUse = false;
  let restartTimer: (() => void) | undefined;

  /** A visitor at the controls may swipe twice in a row, or go back from the first slide to the last. */
  function prepareNeighbours() {
    const reach = isInUse ? 2 : 1;
    for (let at = current - reach; at < current + inView + reach; at++) {
      const index = isInUse ? (at + slides.length) % slides.length : at;
      if (unprepared.delete(index)) options.prepare(index);
    }
  }

  function onUse() {
    isInUse = true;
    prepareNeighbours();
  }

  function select(index: number) {
    current = index;
    prepareNeighbours();
    for (const [at, slide] of slides.entries()) {
      const isInView = at >= index && at < index + shown;
      slide.toggleAttribute('inert', !isInView);
      slide.setAttribute('aria-hidden', `${!isInView}`);
      dots[at]?.setAttribute('aria-current', `${at === index}`);
      options.mark(at, isInView, at === index);
    }
    restartTimer?.();
  }

  function goTo(index: number) {
    select((index + stops) % stops);
    move(current);
  }

  /** Only changes that the visitor asked for are read out. */
  function choose(index: number) {
    // The slide that is leaving cannot keep the focus.
    if (list.contains(document.activeElement)) viewport.focus({ preventScroll: true });
    goTo(index);
    announcer.textContent = nameOf(current);
  }

  runtime.addStyle(css);
  hideBrokenPictures(list, signal);
  scopedClass(frame, signal, 'porchlight-carousel');
  describe(frame, { role: 'group', 'aria-roledescription': text('slider.role', 'carousel') });
  describe(viewport, { role: 'group', tabindex: '0', 'aria-label': text('slider.name', 'Slides') });
  describe(list, { role: 'none' });
  for (const [index, slide] of slides.entries()) {
    describe(slide, { role: 'group', 'aria-label': nameOf(index), 'aria-hidden': 'false', inert: '' });
    if (isMirrored) scopedStyle(slide, signal, 'direction', 'rtl');
  }

  const move = (options.fades ? createFade : createTrack)(
    {
      ...options,
      isRightToLeft: isMirrored,
      duration: prefersReducedMotion() ? 0 : options.duration,
      onArrive: select,
      onCrop(slidesShown) {
        if (slidesShown === shown) return;
        shown = slidesShown;
        select(current);
      },
      onSwipe: (distance) => Math.abs(distance) > SWIPE_PIXELS && choose(current - Math.sign(distance) * rightwards),
    },
    runtime,
  );

  for (const [side, arrow] of arrows.entries()) {
    const step = side ? rightwards : -rightwards;
    const label = step > 0 ? text('slider.next', 'Next slide') : text('slider.previous', 'Previous slide');
    describe(arrow, { 'aria-label': label });
    onPress(arrow, () => choose(current + step), { signal });
  }
  for (const [index, dot] of dots.entries()) {
    describe(dot, { 'aria-label': nameOf(index), 'aria-current': 'false' });
    onPress(dot, () => choose(Math.min(index, stops - 1)), { signal });
  }

  function onKey(event: KeyboardEvent) {
    const targets = { ArrowLeft: current - rightwards, ArrowRight: current + rightwards, Home: 0, End: stops - 1 };
    const target = targets[event.key as keyof typeof targets];
    if (target === undefined || event.altKey || event.metaKey || closestTo(event, 'video,input,select,textarea'))
      return;
    event.preventDefault();
    choose(target);
  }
  frame.addEventListener('keydown', onKey, { signal });
  for (const type of ['pointerover', 'focusin']) frame.addEventListener(type, onUse, { signal, once: true });
  frame.append(announcer);
  onAbort(signal, () => announcer.remove());

  if (options.autoplay && stops > 1 && runtime.$environment.get() !== 'editor') {
    restartTimer = startAutoplay(frame, options.autoplay, () => goTo(current + 1), runtime);
  }
  select(options.first ?? 0);
  return goTo;
}
