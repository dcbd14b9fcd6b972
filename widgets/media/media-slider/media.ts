import { create } from '../../../core/helpers/create';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import { lighterCopy } from '../shared/lighter-copy';

export interface SlideMedia {
  imgSrc?: string | null;
  vidSrc?: string | null;
  alt?: string | null;
  type?: string;
}

/** The server draws only the first picture. The other slides have an empty box that is styled like it. */
export function fillMedia(slot: HTMLElement, media: SlideMedia | undefined, { log }: WidgetContext): void {
  const box = slot.querySelector('[data-grab=slide-media]');
  // An image with no `alt` at all would have its file name read out.
  if (box?.matches('img:not([alt])')) box.setAttribute('alt', media?.alt ?? '');
  if (!box?.matches('div:empty') || !media) return;

  const picture = webUrl(media.imgSrc);
  const film = media.type === 'IMAGE' ? undefined : webUrl(media.vidSrc);
  if (!picture && !film) return;
  const shared = { class: box.className, 'data-grab': 'slide-media' };
  const element = film
    ? create('video', { ...shared, src: film, poster: picture, controls: '', playsinline: '', preload: 'metadata' })
    : create('img', { ...shared, srcset: lighterCopy(slot, picture), src: picture, alt: media.alt ?? '' });
  element.onerror = () => log.warn(`${film ?? picture} did not load`);
  box.replaceWith(element);
}
