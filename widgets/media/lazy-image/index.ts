import { all } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { paintBackground } from '../shared/images';
import { lighterCopy } from '../shared/lighter-copy';

function swapInSource(image: HTMLImageElement, { log, signal }: WidgetContext) {
  const { src = '', srcset = lighterCopy(image, src) } = image.dataset;
  const sharpen = () => {
    image.style.filter = 'none';
    image.closest('.imageWidget')?.classList.add('lazyLoaded');
  };
  image.addEventListener('load', sharpen, { signal });
  image.addEventListener('error', () => log.warn(`the picture ${src} did not load`), { signal, once: true });
  image.addEventListener('error', sharpen, { signal });
  if (srcset) image.srcset = srcset;
  image.src = src;
}

/** The pictures of a gallery that could not start have no `src`, so CSS alone cannot show them. */
function rescueGallery(list: HTMLElement, runtime: WidgetContext) {
  if (!list.closest('[data-porchlight-failed~=photo-gallery]')) return;
  for (const image of all<HTMLImageElement>('img[data-src]', list)) {
    image.loading = 'lazy';
    swapInSource(image, runtime);
  }
}

/** A picture stays once it has loaded. `data-loaded` also tells the loader that older pages bring to pass it by. */
export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { dataset } = element;
  const url = dataset.backgroundImage;
  if (!element.matches('.lazy')) rescueGallery(element, runtime);
  else if (element instanceof HTMLImageElement) swapInSource(element, runtime);
  else if (dataset.loaded !== 'true')
    paintBackground(element, [lighterCopy(element, url), url], runtime.log, 'important');
  dataset.loaded = 'true';
}
