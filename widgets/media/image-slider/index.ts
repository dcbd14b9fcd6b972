import { loadedJQuery } from '../../../adapters/page/page-jquery';
import { toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { readOptions } from '../../shared/loose-json';
import { startCarousel } from '../carousel/start';
import { untilTakenOver } from '../carousel/take-over';
import { createArrows, createDots } from './controls';
import css from './image-slider.css?text';
import { adoptSlide, markSlide, paintSlide } from './slide';

const DEFAULT_INTERVAL_MS = 7000;
const DEFAULT_DURATION_MS = 600;

function shuffle(slides: HTMLElement[]): HTMLElement[] {
  const left = [...slides];
  return slides.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

function start(frame: HTMLElement, list: HTMLElement, runtime: WidgetContext) {
  const given = all(':scope>li', list);
  const options = readOptions(frame, 'sliderscriptparams', runtime.log);
  const isOn = (name: string, byDefault = false) => `${options[name] ?? byDefault}` === 'true';
  const slides = isOn('randomize') ? shuffle(given) : given;
  const [arrowList, arrows] = slides.length > 1 && isOn('directionNav', true) ? createArrows() : [];
  const [dotList, dots] = slides.length > 1 && isOn('controlNav') ? createDots(slides.length) : [];
  const added = [create('div', { class: 'flex-viewport' }), arrowList, dotList].filter((part) => !!part);
  const viewport = added[0] as HTMLElement;

  runtime.addStyle(css);
  list.replaceWith(viewport);
  viewport.append(list);
  list.append(...slides);
  frame.append(...added.slice(1));
  onAbort(runtime.signal, () => {
    list.append(...given.filter((slide) => list.contains(slide)));
    viewport.before(list);
    for (const part of added) part.remove();
  });
  for (const slide of slides) adoptSlide(slide, runtime);

  const interval = toNumber(options.slideshowSpeed) || DEFAULT_INTERVAL_MS;
  startCarousel(
    {
      frame,
      viewport,
      list,
      slides,
      inView: 1,
      fades: isOn('isFade'),
      duration: options.animation === false ? 0 : (toNumber(options.animationDuration) ?? DEFAULT_DURATION_MS),
      autoplay: isOn('isAutoPlay', true) ? { interval, pausesOnHover: isOn('pauseOnHover') } : undefined,
      arrows: arrows ?? [],
      dots: dots ?? [],
      prepare: (index) => paintSlide(slides[index] as HTMLElement, isOn('stretch', true), runtime),
      mark(index, isCurrent) {
        markSlide(slides[index] as HTMLElement, isCurrent);
        dots?.[index]?.classList.toggle('flex-active', isCurrent);
      },
    },
    runtime,
  );
}

/** The owner has started jQuery's FlexSlider on it, the plug-in that this markup was made for. */
const hasPlugIn = (frame: HTMLElement) =>
  (loadedJQuery() as { data?(element: Element, key: string): unknown } | undefined)?.data?.(frame, 'flexslider');

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  const frame = root.querySelector<HTMLElement>('.flexslider');
  const list = frame?.querySelector<HTMLElement>('.slides');
  if (frame && hasPlugIn(frame)) return;
  // A page saved from a browser holds what an earlier script had added.
  for (const leftover of all('.slides>.clone,.flex-direction-nav,.flex-control-nav,.flex-pauseplay', root)) {
    leftover.remove();
  }
  if (frame && list?.querySelector(':scope>li')) untilTakenOver(list, runtime, (run) => start(frame, list, run));
  else runtime.log.warn('the slider has no slides');
}
