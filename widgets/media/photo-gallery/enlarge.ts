import { all, closestTo } from '../../../core/helpers/dom';
import type { WidgetContext } from '../../../core/types';
import { onPress } from '../../shared/press';
import { aroundPageScripts } from '../../shared/shared-press';
import { showPictures } from '../lightbox/picture';
import { frameOf, isLinked, pictureOf, TILE } from './tiles';

/** An owner who links a gallery's pictures has chosen that instead of the lightbox. */
export function canEnlarge(root: HTMLElement, frame: Element | null): boolean {
  return !!frame && root.dataset.linkGallery !== 'true' && !isLinked(frame);
}

/** Whatever is fixed over the middle of the window. */
const overlayInView = () =>
  document.elementsFromPoint(innerWidth / 2, innerHeight / 2).find((box) => getComputedStyle(box).position === 'fixed');

/** Opens the lightbox from a picture, and from an address that ends in `#&gid=1&pid=2`. Both count from one. */
export function enlargeOnDemand(root: HTMLElement, tiles: HTMLElement[], runtime: WidgetContext): void {
  const { signal, log } = runtime;
  const galleries = () => all('.dmPhotoGallery');

  function open(tile: HTMLElement) {
    if (runtime.$environment.get() !== 'live') return;
    const options = {
      pictures: tiles.map(pictureOf),
      index: tiles.indexOf(tile),
      galleryId: galleries().indexOf(root) + 1,
      opener: frameOf(tile) ?? undefined,
    };
    showPictures(options, runtime);
  }

  function followAddress() {
    const link = new URLSearchParams(location.hash.slice(1));
    if (!link.has('pid')) return;
    const gallery = galleries()[Number(link.get('gid') ?? 1) - 1];
    // The first gallery speaks for one that does not exist.
    if (root !== (gallery ?? galleries()[0])) return;
    const tile = gallery && tiles[Number(link.get('pid')) - 1];
    if (tile) open(tile);
    else log.warn(`${location.hash} names no picture on this page`);
  }

  function planEnlarging(event: Event) {
    const tile = closestTo(event, TILE);
    if (!tile || closestTo(event, '.caption-container a') || !canEnlarge(root, frameOf(tile))) return;
    const before = overlayInView();
    event.preventDefault();
    return () => {
      // The owner may have added a lightbox of their own.
      if (overlayInView() === before) open(tile);
    };
  }

  // On the root, so that a gallery of any length has the same few listeners. The first turns keys into clicks.
  onPress(root, () => {}, { signal, selector: TILE, keepsDefault: true });
  aroundPageScripts(root, planEnlarging, signal);
  // The event comes late, when the address may be that of a lightbox opened and closed since.
  addEventListener('hashchange', ({ newURL }) => newURL === location.href && followAddress(), { signal });
  followAddress();
}
