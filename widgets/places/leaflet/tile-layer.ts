import type { Map as LeafletMap } from 'leaflet';
import { TileLayer } from 'leaflet/src/layer/tile/TileLayer.js';
import { childController, scopedTimeout } from '../../../core/helpers/scope';
import type { Tiles, WidgetContext } from '../../../core/types';

const SLOW_AFTER = 10_000;

/** Calls `onFirstTile` however late that tile comes. If the tiles all fail or are slow, one log line says so. */
export function addTiles(map: LeafletMap, tiles: Tiles, runtime: WidgetContext, onFirstTile: () => void): void {
  const { tileSize = 256 } = tiles;
  const layer = new TileLayer(tiles.url, {
    tileSize,
    zoomOffset: tileSize === 512 ? -1 : 0,
    maxZoom: map.getMaxZoom(),
    // OpenStreetMap refuses requests without a referrer, which a page's own policy may withhold.
    referrerPolicy: 'strict-origin-when-cross-origin',
  });

  const waiting = childController(runtime.signal);
  function report(problem: string) {
    // The query may hold a key.
    if (!waiting.signal.aborted) runtime.log.warn(`the map tiles at ${tiles.url.split('?')[0]} ${problem}`);
    waiting.abort();
  }
  scopedTimeout(() => report('did not arrive in time'), SLOW_AFTER, waiting.signal);
  addEventListener('online', () => layer.redraw(), { signal: runtime.signal });

  layer
    .once('tileload', () => {
      waiting.abort();
      onFirstTile();
    })
    // Leaflet fires this when every tile has either loaded or failed.
    .once('load', () => report('could not be loaded'))
    .addTo(map);
}
