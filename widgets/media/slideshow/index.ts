import { create } from '../../../core/helpers/create';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, scopedClass, scopedTimeout } from '../../../core/helpers/scope';
import type { Log, WidgetContext } from '../../../core/types';
import { cssUrl, placeBehindContent } from '../backdrop/layer';
import { controlPlayback } from '../backdrop/playback';
import type { Slideshow } from '../background-slideshow/settings';
import { lighterCopy } from '../shared/lighter-copy';

const LONGEST_TRANSITION_SECONDS = 0.75;

/** Where a new slide starts, in percent. The old one leaves by the opposite edge. Any other transition fades. */
const STARTS = new Map<unknown, [x: number, y: number]>([
  ['slideLeft', [100, 0]],
  ['slideRight', [-100, 0]],
  ['slideTop', [0, 100]],
  ['slideBottom', [0, -100]],
]);

const canLoad = (src: string) =>
  new Promise<boolean>((resolve) =>
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src }),
  );

/** Downloads the picture at the head of the queue, dropping those that fail. It may put a lighter copy in its place. */
async function loadHead(queue: string[], host: HTMLElement, log: Log): Promise<string | undefined> {
  const copy = lighterCopy(host, queue[0]);
  if (copy && (await canLoad(copy))) return (queue[0] = copy);
  while (queue[0] && !(await canLoad(queue[0]))) log.warn(`skipped a slide that did not load: ${queue.shift()}`);
  return queue[0];
}

/** Slides are framed like the row's own picture, and follow it if the row has parallax. */
function framingOf(host: HTMLElement, isSliding: boolean): string {
  const isFramed = getComputedStyle(host).backgroundSize !== 'auto';
  const framing = isFramed ? 'background:inherit;' : 'background:center/cover;';
  // A picture that is fixed to the window would jump when its slide starts to move.
  return `${framing}background-image:none;${isSliding ? 'background-attachment:scroll' : ''}`;
}

async function runSlideshow(host: HTMLElement, slideshow: Slideshow, runtime: WidgetContext): Promise<void> {
  const { signal, log, text } = runtime;
  const { slides: queue, seconds, transition } = slideshow;
  const start = STARTS.get(transition);
  const timing = { duration: Math.min(LONGEST_TRANSITION_SECONDS, seconds / 2) * 1000, easing: 'ease-in-out' };

  // The row keeps its own background until there is a picture to put over it.
  if (!(await loadHead(queue, host, log)) || signal.aborted) return;
  const framing = framingOf(host, !!start);
  const holder = create('div', { class: 'bgGallerySlideHolder' });
  holder.style.cssText = `${framing};background-color:#0000`;

  function showHead(): HTMLElement {
    const slide = create('div', { class: 'bgGallerySlide' });
    slide.style.cssText = `background:inherit;background-image:${cssUrl(queue.shift() as string)}`;
    return holder.appendChild(slide);
  }

  let showing = queue[0] as string;
  let current = showHead();
  let upcoming: Promise<string | undefined> | undefined;
  let turn: AbortController | undefined;
  const rotation = childController(signal);

  function advance(address: string) {
    const previous = current;
    queue.push(showing);
    showing = address;
    upcoming = undefined;
    current = showHead();
    if (prefersReducedMotion()) return previous.remove();
    const shift = (sign: number) => `translate(${start?.map((percent) => `${percent * sign}%`)})`;
    if (start) previous.animate({ transform: ['none', shift(-1)] }, { ...timing, fill: 'forwards' });
    const arrival = current.animate(start ? { transform: [shift(1), 'none'] } : { opacity: [0, 1] }, timing);
    arrival.onfinish = arrival.oncancel = () => previous.remove();
  }

  async function rotate(playing: AbortSignal) {
    while (!playing.aborted) {
      const [address] = await Promise.all([
        (upcoming ??= loadHead(queue, host, log)),
        new Promise<void>((resume) => scopedTimeout(resume, seconds * 1000, playing)),
      ]);
      if (!address) rotation.abort();
      else if (!playing.aborted) advance(address);
    }
  }

  // A page saved from a browser holds the slide that was showing, which would cover ours.
  host.querySelector(':scope>.bgGallerySlideHolder')?.remove();
  placeBehindContent(host, holder, runtime);
  scopedClass(host, signal, 'slider-container-no-bg');
  controlPlayback(
    holder,
    {
      pauseLabel: text('background.pauseSlideshow', 'Pause background slideshow'),
      playLabel: text('background.playSlideshow', 'Play background slideshow'),
      onChange(shouldPlay) {
        turn?.abort();
        if (shouldPlay) rotate((turn = childController(rotation.signal)).signal);
      },
    },
    rotation.signal,
  );
}

export const startService = () => ({ runSlideshow });
