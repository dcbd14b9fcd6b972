import { readAttribute } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { all } from '../../../core/helpers/dom';
import type { Picture } from '../lightbox/picture';
import { sourceOf } from '../shared/images';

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

/** Turns an item of the unbuilt list into the tile that the server would have built. */
export function toBuiltTile(item: HTMLElement): HTMLElement {
  if (item.querySelector('.thumbnailInnerWrapper')) return item;
  if (!item.querySelector('.image-container')) {
    const frame = frameOf(item) ?? create('a', {}, ...all('img', item).slice(0, 1));
    item.prepend(create('div', { class: 'image-container' }, frame));
  }
  const tile = create('div', {}, create('div', { class: 'thumbnailInnerWrapper' }, ...item.childNodes));
  for (const attribute of item.attributes) tile.setAttributeNode(attribute.cloneNode() as Attr);
  item.remove();
  return tile;
}

export function pictureOf(tile: HTMLElement): Picture {
  const frame = frameOf(tile) ?? tile;
  const image = tile.querySelector('img');
  // The editor leaves sample text in captions that the owner has switched off.
  const caption = tile.querySelector<HTMLElement>('.caption-container');
  const textOf = (selector: string) =>
    caption?.style.display === 'none' ? undefined : caption?.querySelector(selector)?.textContent?.trim();
  return {
    original: readAttribute(frame, 'data-image-url') ?? (isLinked(frame) ? undefined : readAttribute(frame, 'href')),
    preview: sourceOf(image),
    alt: image?.alt,
    title: textOf('.caption-title'),
    text: textOf('.caption-text'),
  };
}
