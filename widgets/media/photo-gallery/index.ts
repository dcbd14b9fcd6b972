import { presentAsButton } from '../../../core/helpers/keyboard';
import { childController } from '../../../core/helpers/scope';
import { followMedia, SIZE_QUERIES, windowSize } from '../../../core/helpers/window-size';
import type { Device, WidgetContext } from '../../../core/types';
import { canEnlarge, enlargeOnDemand } from './enlarge';
import { BUILT, buildGrid, looksBuiltFor } from './grid';
import { createPainter } from './painter';
import css from './photo-gallery.css?text';
import { readSettings } from './settings';
import { findTiles, frameOf, isLinked, pictureOf } from './tiles';
import { offerViewAll } from './view-all';

// Keeps each task short. With fewer, the layout and paint of every frame remain, and the grid takes longer.
const TILES_PER_FRAME = 60;

// The settings that each grid was last built for, which a later mount cannot tell from the markup.
const builtFor = new WeakMap<Element, string>();

export default async function mount(root: HTMLElement, runtime: WidgetContext): Promise<void> {
  const { log, text, scheduler } = runtime;
  const tiles = findTiles(root);
  runtime.addStyle(css);
  if (!tiles.length) return log.warn('the gallery has no pictures');
  const paintWhenNear = createPainter(root, runtime);
  const settingsFor = (device: Device) => readSettings(root, device, tiles.length, log);
  const served = runtime.$device.get();
  const choice = { showsAll: false };
  let arranging: AbortController | undefined;

  /** The page hides each `img` and shows a background instead, so the frame has to carry the name. */
  function prepare(tile: HTMLElement, number: number) {
    // A page saved from a browser holds the tiles that had not yet come into view as transparent.
    tile.querySelector<HTMLElement>('.thumbnailInnerWrapper')?.style.removeProperty('opacity');
    const frame = frameOf(tile);
    if (!frame) return;
    const picture = pictureOf(tile);
    if (canEnlarge(root, frame)) presentAsButton(frame);
    else if (!isLinked(frame)) {
      frame.setAttribute('role', 'img');
      // A caption that shows on hover must show on focus too.
      if (root.matches('.text-layout-over') && (picture.title || picture.text)) frame.tabIndex = 0;
    }
    if (!frame.hasAttribute('aria-label')) {
      frame.setAttribute(
        'aria-label',
        picture.alt || picture.title || text('gallery.picture', 'Picture {number}', { number }),
      );
    }
    if (!frame.style.backgroundImage) paintWhenNear(frame);
  }

  async function arrange() {
    // Flex sites send every device the desktop page, so there the window decides.
    const settings = settingsFor(served === 'desktop' ? windowSize() : served);
    const wanted = JSON.stringify(settings);
    // The server may have used the desktop's settings, even in a phone's page.
    const current =
      builtFor.get(root) ?? JSON.stringify(looksBuiltFor(root, settings) ? settings : settingsFor('desktop'));
    if (arranging && wanted === current) return;
    const needsBuilding = wanted !== current || !root.matches(`.${BUILT}`);
    builtFor.set(root, wanted);
    arranging?.abort();
    const { signal } = (arranging = childController(runtime.signal));

    let [placed, prepared] = [0, 0];
    // Apart from the building, so that reading captions has styles worked out once for a batch.
    const prepareBatch = () => {
      for (const tile of tiles.slice(prepared, placed)) prepare(tile, ++prepared);
    };
    for (const _ of needsBuilding ? buildGrid(root, tiles, settings) : tiles) {
      if (++placed % TILES_PER_FRAME) continue;
      prepareBatch();
      await new Promise<void>((resume) => scheduler.frame(() => resume));
      if (signal.aborted) return;
    }
    prepareBatch();
    offerViewAll(root, choice, runtime, signal);
  }

  let arranged: Promise<void> | undefined;
  function follow() {
    arranged = arrange().catch((error) => log.error('could not build the grid', error));
  }
  followMedia(SIZE_QUERIES, follow, runtime.signal);
  enlargeOnDemand(root, tiles, runtime);
  // An early tap is played again once this resolves, and "View more" only listens when the grid is whole.
  await arranged;
}
