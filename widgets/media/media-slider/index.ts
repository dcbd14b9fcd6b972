import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { startWithProps } from '../../shared/hand-over';
import { startCarousel } from '../carousel/start';
import { fillMedia, type SlideMedia } from './media';
import css from './media-slider.css?text';

interface SliderProps {
  autoPagination: { on?: boolean; intervalInSeconds?: number | string; pauseOnHover?: boolean } | null;
  slidesData: { media?: SlideMedia }[] | null;
  contentAnimationTypeCssClass: string | null;
  slotsInFrame: number | null;
}

const DEFAULT_INTERVAL_SECONDS = 7;
const DURATION_MS = 1000;
const CONTENT = '[data-grab=slideContentContainer]';

function start(root: HTMLElement, props: Partial<SliderProps>, runtime: WidgetContext) {
  const { signal } = runtime;
  const slots = all('[data-auto^=slideSlot]', root);
  const dots = all('[data-auto^=pagination-button-bullet]', root);
  let list = slots[0]?.parentElement;
  while (list && !slots.every((slot) => list?.contains(slot))) list = list.parentElement;
  const viewport = list?.parentElement;
  if (!list || !viewport) {
    runtime.log.warn('the slider has no slides');
    return;
  }

  const slides = all(':scope>*', list).filter((child) => slots.some((slot) => child.contains(slot)));
  const fades = !list.matches('[data-auto=slider-filmRole]');
  // The server has already laid out as many slides as suit this device.
  const drawn = Math.round(viewport.offsetWidth / (slides[0]?.offsetWidth || Infinity));
  const animation = (!prefersReducedMotion() && `${props.contentAnimationTypeCssClass ?? ''}`.match(/\w+/)) || [];
  // The class names are generated, so the first two dots show what current and not current look like.
  const [currentDot = '', otherDot = ''] = dots.map((dot) => dot.className);
  const { on, intervalInSeconds, pauseOnHover } = props.autoPagination ?? {};
  const interval = (toNumber(intervalInSeconds) || DEFAULT_INTERVAL_SECONDS) * 1000;

  function mark(index: number, isInView: boolean, isCurrent: boolean) {
    const [slot, dot] = [slots[index] as HTMLElement, dots[index]];
    slot.dataset.auto = `slideSlot ${index}${isCurrent ? ' slideSlotActive' : ''}`;
    for (const name of ['animated', ...animation]) slot.querySelector(CONTENT)?.classList.toggle(name, isInView);
    if (!isInView) slot.querySelector('video')?.pause();
    if (!dot) return;
    dot.className = isCurrent ? currentDot : otherDot;
    dot.dataset.grab = `pagination-button-bullet${isCurrent ? ' active' : ''}`;
    dot.dataset.auto = `pagination-button-bullet ${index}${isCurrent ? ' active' : ''}`;
  }

  runtime.addStyle(css);
  for (const content of all(CONTENT, root)) scopedStyle(content, signal, 'visibility', 'inherit');
  onAbort(signal, () => {
    for (const index of slots.keys()) mark(index, !index, !index);
  });
  startCarousel(
    {
      frame: root.querySelector<HTMLElement>('[data-auto=actual-slider]') ?? root,
      viewport,
      list,
      slides,
      fades,
      inView: fades ? 1 : Math.min(drawn || toNumber(props.slotsInFrame) || 1, slides.length),
      duration: DURATION_MS,
      autoplay: on ? { interval, pausesOnHover: !!pauseOnHover } : undefined,
      arrows: all('[data-auto^=RuntimeSlider-navigation-]', root),
      dots,
      prepare: (index) => fillMedia(slots[index] as HTMLElement, props.slidesData?.[index]?.media, runtime),
      mark,
    },
    runtime,
  );
}

export default function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  return startWithProps<SliderProps>(root, runtime, (props, run) => start(root, props, run));
}
