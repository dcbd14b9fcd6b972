import { readAttribute } from '../../../core/helpers/attributes';
import type { Log } from '../../../core/types';

/** The addresses of one picture, best first. */
export type Sources = (string | undefined)[];

export function sourceOf(image: Element | null): string | undefined {
  return image ? (readAttribute(image, 'data-src') ?? readAttribute(image, 'src')) : undefined;
}

/** Resolves with the first of `sources` that loads. If none does, the log names the last. */
export async function loadFirst(
  sources: Sources,
  log: Log,
  onAttempt?: (url: string) => void,
): Promise<HTMLImageElement | undefined> {
  const urls = [...new Set(sources)].filter((url): url is string => !!url);
  for (const url of urls) {
    const image = new Image();
    image.src = url;
    onAttempt?.(url);
    const hasLoaded = await new Promise((settle) => {
      image.onload = () => settle(true);
      image.onerror = () => settle(false);
    });
    if (hasLoaded) return image;
  }
  log.warn(urls.length ? `the picture ${urls.pop()} did not load` : 'a picture has no address');
  return undefined;
}

/** A background reports no error, so an image that shares its request does that for it. */
export function paintBackground(element: HTMLElement, sources: Sources, log: Log, priority = '') {
  return loadFirst(sources, log, (url) =>
    element.style.setProperty('background-image', `url(${JSON.stringify(url)})`, priority),
  );
}
