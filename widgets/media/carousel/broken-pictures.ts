import { all } from '../../../core/helpers/dom';

/** Tells `mark` of each picture in `list` that loads or fails, and of those that have failed already. */
export function watchPictures(
  list: HTMLElement,
  mark: (image: HTMLImageElement, isBroken: boolean) => void,
  signal: AbortSignal,
): void {
  const onSettled = ({ type, target }: Event) => target instanceof HTMLImageElement && mark(target, type === 'error');
  for (const type of ['load', 'error']) list.addEventListener(type, onSettled, { signal, capture: true });
  for (const image of all<HTMLImageElement>('img[src]', list)) {
    // An SVG with no size of its own has no natural width either.
    if (image.complete && !image.naturalWidth) image.decode().catch(() => mark(image, !image.naturalWidth));
  }
}

/** Keeps the browser's broken-image icon off the slides. The picture keeps its room, and its name for screen readers. */
export const hideBrokenPictures = (list: HTMLElement, signal: AbortSignal) =>
  watchPictures(list, (image, isBroken) => image.classList.toggle('porchlight-broken', isBroken), signal);
