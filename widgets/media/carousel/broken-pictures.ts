import { all } from '../../../core/helpers/dom';

/** Keeps the browser's broken-image icon off the slides. The picture keeps its room, and its name for screen readers. */
export function hideBrokenPictures(list: HTMLElement, signal: AbortSignal): void {
  const mark = (image: EventTarget | null, isBroken: boolean) =>
    image instanceof HTMLImageElement && image.classList.toggle('porchlight-broken', isBroken);
  for (const type of ['load', 'error']) {
    list.addEventListener(type, ({ target }) => mark(target, type === 'error'), { signal, capture: true });
  }
  for (const image of all<HTMLImageElement>('img[src]', list)) {
    // An SVG with no size of its own has no natural width either.
    if (image.complete && !image.naturalWidth) image.decode().catch(() => mark(image, !image.naturalWidth));
  }
}
