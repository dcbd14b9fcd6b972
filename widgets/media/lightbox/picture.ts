import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';

export interface Picture {
  original?: string;
  /** A smaller file, shown if the original is missing. */
  preview?: string;
  alt?: string;
  title?: string;
  text?: string;
}

export interface LightboxOptions {
  pictures: Picture[];
  index: number;
  /** The `gid` of the address. Without one, the address stays as it is. */
  galleryId?: number;
  opener?: HTMLElement;
}

/** Fetches the lightbox and opens it. If it cannot be fetched, a visitor who asked for a picture is taken to its file. */
export async function showPictures(options: LightboxOptions, runtime: WidgetContext): Promise<void> {
  try {
    const [{ openLightbox }, layers] = await Promise.all([runtime.load('photoswipe'), runtime.load('layers')]);
    openLightbox(options, layers, runtime);
  } catch (error) {
    runtime.log.error('could not open the lightbox', error);
    const picture = options.pictures[options.index];
    const file = webUrl(picture?.original ?? picture?.preview);
    // From a deep link, Back would only send the visitor forward again.
    if (file && !runtime.signal.aborted && !location.hash.includes('pid=')) location.assign(file);
  }
}
