import { create } from '../../../core/helpers/create';
import { childController, onAbort, scopedTimeout } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { BehaviourContext } from '../../../core/types';
import { loadFirst } from '../shared/images';
import noticeCss from './notice.css?text';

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
  /** Hears of each picture that shows, and of `null` on closing. */
  onChange?(index: number | null): void;
}

const NOTICE_MS = 6000;
let notice: AbortController | undefined;

export function sayItFailed({ signal, text, addStyle }: BehaviourContext) {
  notice?.abort();
  const showing = (notice = childController(signal));
  const message = text('lightbox.failed', 'This picture could not be loaded.');
  const box = document.body.appendChild(create('p', { class: 'porchlight-picture-notice', role: 'alert' }, message));
  addStyle(noticeCss);
  scopedTimeout(() => showing.abort(), NOTICE_MS, showing.signal);
  onAbort(showing.signal, () => box.remove());
}

/**
 * Fetches the lightbox and opens it. If it cannot be fetched, a visitor who asked for a picture is taken to its file,
 * unless that would end on the browser's error page.
 */
export async function showPictures(options: LightboxOptions, runtime: BehaviourContext): Promise<void> {
  try {
    const [{ openLightbox }, layers] = await Promise.all([runtime.load('photoswipe'), runtime.load('layers')]);
    notice?.abort();
    openLightbox(options, layers, runtime);
  } catch (error) {
    runtime.log.error('could not open the lightbox', error);
    // From a deep link, Back would only send the visitor forward again.
    if (location.hash.includes('pid=')) return;
    const { original, preview } = options.pictures[options.index] ?? {};
    const file = navigator.onLine && (await loadFirst([webUrl(original), webUrl(preview)], runtime.log));
    if (runtime.signal.aborted) return;
    if (file) location.assign(file.src);
    else sayItFailed(runtime);
  }
}
