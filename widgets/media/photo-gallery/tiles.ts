import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import type { Picture } from '../lightbox/picture';
import { sourceOf } from '../shared/images';
import { captionText } from './caption';

export const TILE = '.photoGalleryThumbs';
const PICTURE_FILE = /\.(jpe?g|png|webp|gif|avif|svg)([?#]|$)/i;

/** The element that shows a tile's picture as its background. */
export const frameOf = (tile: Element) => tile.querySelector<HTMLAnchorElement>('a:not(.caption-container *)');

/** The old kind links each picture to its own file, which is not a link of the owner's. */
export function isLinked(frame: Element): boolean {
  const href = readAttribute(frame, 'href');
  return !!href && (frame.matches('.has-link') || !PICTURE_FILE.test(href));
}

/** In the owner's order, which is not the document's once masonry has dealt them into columns. */
export function findTiles(root: HTMLElement): HTMLElement[] {
  const tiles = all(TILE, root);
  const orderOf = (tile: HTMLElement) => Number(tile.dataset.order ?? tiles.length);
  return tiles.sort((a, b) => orderOf(a) - orderOf(b));
}

/**
 * Gives an item of the unbuilt list the inside of a built tile. It stays the same element: older style sheets select
 * `li.photoGalleryThumbs`, and owners' scripts hold on to it.
 */
export function buildTile(item: HTMLElement): void {
  // It is about to leave its list.
  if (item.matches('li')) item.setAttribute('role', 'none');
  if (item.querySelector('.thumbnailInnerWrapper')) return;
  if (!item.querySelector('.image-container')) {
    const frame = frameOf(item) ?? create('a', {}, ...all('img', item).slice(0, 1));
    item.prepend(create('div', { class: 'image-container' }, frame));
  }
  item.append(create('div', { class: 'thumbnailInnerWrapper' }, ...item.childNodes));
}

export function pictureOf(tile: HTMLElement): Picture {
  const frame = frameOf(tile) ?? tile;
  const image = tile.querySelector('img');
  return {
    original: readAttribute(frame, 'data-image-url') ?? (isLinked(frame) ? undefined : readAttribute(frame, 'href')),
    preview: sourceOf(image),
    alt: image?.alt,
    // Only on demand, since these have the browser work out styles.
    get title() {
      return captionText(tile, '.caption-title');
    },
    get text() {
      return captionText(tile, '.caption-text');
    },
  };
}
