import { toNumber } from '../../../core/helpers/attributes';
import { all } from '../../../core/helpers/dom';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { onAbort, scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { startWithProps } from '../../shared/hand-over';
import { startCarousel } from '../carousel/start';
import { untilTakenOver } from '../carousel/take-over';
import { fillMedia, type SlideMedia } from './media';
import css from './media-slider.css?text';

interface SliderProps {
  autoPagination: { on?: boolean; intervalInSeconds?: number | string; pauseOnHover?: boolean } | null;
  slidesData: { uuid?: string; media?: SlideMedia }[] | null;
  contentAnimationTypeCssClass: string | null;
  slotsInFrame: number | null;
}

const DEFAULT_INTERVAL_SECONDS = 7;
const DURATION_MS = 1000;
const CONTENT = '[data-grab=slideContentContainer]';

const SLOT = '[data-auto^=slideSlot]';
const SLOT_CLASS = 'd-ext-mediaSlider-slidesContainer__slide';

const uuidOf = (slot: Element) =>
  slot.querySelector<HTMLElement>('[data-auto^=ssr-slide-]')?.dataset.auto?.replace('ssr-slide-', '');

function start(root: HTMLElement, list: HTMLElement, props: Partial<SliderProps>, runtime: WidgetContext) {
  const { signal } = runtime;
  const slots = all(SLOT, root);
  const dots = all('[data-auto^=pagination-button-bullet]', root);
  const viewport = list.parentElement as HTMLElement;
  const slides = all(':scope>*', list).filter((child) => slots.some((slot) => child.contains(slot)));
  const fades = !list.matches('[data-auto=slider-filmRole]');
  // The server has already laid out as many slides as suit this device.
  const drawn = Math.round(viewport.offsetWidth / (slides[0]?.offsetWidth || Infinity));
  const animation = (!prefersReducedMotion() && `${props.contentAnimationTypeCssClass ?? ''}`.match(/\w+/)) || [];
  // The class names are generated, so the first two dots show what current and not current look like.
  const [currentDot = '', otherDot = ''] = dots.map((dot) => dot.className);
  const { on, intervalInSeconds, pauseOnHover } = props.autoPagination ?? {};
  const interval = (toNumber(intervalInSeconds) || DEFAULT_INTERVAL_SECONDS) * 1000;
  // With several slides in view, the server repeats some so that the last has its neighbours.
  const count = new Set(slots.map((slot) => uuidOf(slot) ?? slot)).size;

  function prepare(index: number) {
    const slot = slots[index] as HTMLElement;
    const given = props.slidesData ?? [];
    const data = given.find(({ uuid }) => uuid && uuid === uuidOf(slot)) ?? given[index % given.length];
    fillMedia(slot, data?.media, runtime);
  }

  function mark(index: number, isInView: boolean, isCurrent: boolean) {
    const [slot, dot] = [slots[index] as HTMLElement, dots[index]];
    slot.dataset.auto = `slideSlot ${index}${isCurrent ? ' slideSlotActive' : ''}`;
    // Owners' CSS has these two names to go by.
    const [plain, active] = [SLOT_CLASS, `${SLOT_CLASS}--active`];
    slot.classList.replace(isCurrent ? plain : active, isCurrent ? active : plain);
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
      count,
      prepare,
      mark,
    },
    runtime,
  );
}

function findList(root: HTMLElement) {
  const slots = all(SLOT, root);
  let list = slots[0]?.parentElement;
  while (list && !slots.every((slot) => list?.contains(slot))) list = list.parentElement;
  return list;
}

export default function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  return startWithProps<SliderProps>(root, runtime, (props, withProps) => {
    const list = findList(root);
    if (list) untilTakenOver(list, withProps, (run) => start(root, list, props, run));
    // An owner's script may have put slides of its own in the place of the server's.
    else if (!root.querySelector('[data-auto=slider-filmRole]>*')) runtime.log.warn('the slider has no slides');
  });
}
