import { toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { startCarousel } from '../carousel/start';
import { readOptions } from '../shared/loose-json';
import { createArrows, createDots } from './controls';
import css from './image-slider.css?text';
import { adoptSlide, markSlide, paintSlide } from './slide';

const DEFAULT_INTERVAL_MS = 7000;
const DEFAULT_DURATION_MS = 600;

function shuffle(slides: HTMLElement[]): HTMLElement[] {
  const left = [...slides];
  return slides.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

export default function mount(root: HTMLElement, runtime: WidgetContext): void {
  const frame = root.querySelector<HTMLElement>('.flexslider');
  const list = frame?.querySelector<HTMLElement>('.slides');
  // A page saved from a browser holds what an earlier script had added.
  for (const leftover of all('.slides>.clone,.flex-direction-nav,.flex-control-nav,.flex-pauseplay', root)) {
    leftover.remove();
  }
  const given = all('.slides>li', root);
  if (!frame || !list || !given.length) {
    runtime.log.warn('the slider has no slides');
    return;
  }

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
    list.append(...given);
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
