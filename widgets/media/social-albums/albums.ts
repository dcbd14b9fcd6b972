import { all } from '../../../core/helpers/dom';
import { sourceOf } from '../shared/images';

export interface Album {
  id: string;
  name: string;
  cover?: string;
  /** The server's own link to the album. */
  link?: HTMLElement;
}

export function readAlbums(root: HTMLElement): Album[] {
  return all<HTMLImageElement>('a img[id]', root).map((image) => {
    const link = image.closest('a') as HTMLElement;
    const caption = (link.closest('.photoGalleryThumbs') ?? link).querySelector('.caption');
    return { id: image.id, name: caption?.textContent?.trim() || image.alt, cover: sourceOf(image), link };
  });
}

/** 1,250 is `1.2k` and 3,000,000 is `3m`. Rounding down keeps 999,999 from becoming `1000k`. */
export function shortenCount(count: number): string {
  const [unit, suffix] = count >= 1e6 ? [1e6, 'm'] : count >= 1e3 ? [1e3, 'k'] : [1, ''];
  return `${Math.floor((count * 10) / unit) / 10}${suffix}`;
}
