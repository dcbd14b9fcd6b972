import type { WidgetContext } from '../../../core/types';
import { paintBackground } from '../shared/images';

function swapInSource(image: HTMLImageElement, { log, signal }: WidgetContext) {
  const { src = '', srcset } = image.dataset;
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

/** A picture stays once it has loaded. `data-loaded` also tells the loader that older pages bring to pass it by. */
export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { dataset } = element;
  if (element instanceof HTMLImageElement) swapInSource(element, runtime);
  else if (dataset.loaded !== 'true') paintBackground(element, [dataset.backgroundImage], runtime.log, 'important');
  dataset.loaded = 'true';
}
