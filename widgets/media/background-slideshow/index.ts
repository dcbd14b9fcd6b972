import type { WidgetContext } from '../../../core/types';
import { readSlideshow } from './settings';

/** Many rows list a single slide, which is their own background, so the slideshow itself is a separate download. */
export default async function mount(host: HTMLElement, runtime: WidgetContext): Promise<void> {
  const slideshow = readSlideshow(host);
  if (slideshow.slides.length < 2) return;
  const { runSlideshow } = await runtime.load('slideshow');
  if (!runtime.signal.aborted)
    runSlideshow(host, slideshow, runtime).catch((error) => runtime.log.error('stopped', error));
}
