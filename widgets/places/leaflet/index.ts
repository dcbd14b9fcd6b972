// Leaflet's source modules, not its bundle: that leaves out the vector layers, and leaves the page's `L` alone.
import { LatLngBounds } from 'leaflet/src/geo/LatLngBounds.js';
import { Map as LeafletMap } from 'leaflet/src/map/index.js';
import { create } from '../../../core/helpers/create';
import { prefersReducedMotion } from '../../../core/helpers/motion';
import { childController, onAbort } from '../../../core/helpers/scope';
import type { Tiles, WidgetContext } from '../../../core/types';
import { type MapContent, nameOf } from '../shared/place';
import { attributionOf, zoomButtons } from './controls';
import controlsCss from './controls.css?text';
import { guardGestures } from './gestures';
import css from './map.css?text';
import { addMarkers } from './markers';
import { createPopups } from './popups';
import { addTiles } from './tile-layer';

const DEFAULT_ZOOM = 14;
const DEFAULT_MAX_ZOOM = 19;
const CLOSEST_FIT = 16;

function labelOf({ places }: MapContent, { text }: WidgetContext): string {
  const name = places.length === 1 && places[0] && nameOf(places[0]);
  return name ? text('map.labelFor', 'Map of {name}', { name }) : text('map.label', 'Map');
}

/**
 * In place of `map.remove()`, which takes a map apart but cancels none of what a zoom, the wheel, a fling or a pinch
 * has left to run, so that those throw. Here they run out on a whole but empty map, which is then garbage.
 */
function retire(map: LeafletMap): void {
  map.off();
  // These two hold on to the document during a drag, and while the map has the focus.
  map.dragging.disable();
  map.keyboard.disable();
  map.eachLayer((layer) => layer.remove());
}

/** Draws `content.places` in a frame from `showMap`, whose text stays on top until the first tile has arrived. */
function drawMap(frame: HTMLElement, content: MapContent, tiles: Tiles, runtime: WidgetContext): void {
  const canvas = create('div', { role: 'group', 'aria-label': labelOf(content, runtime) });
  const view = create('div', { class: 'porchlight-map-view' }, canvas);
  runtime.addStyle(css + controlsCss);
  frame.append(view);

  const isAnimated = !prefersReducedMotion();
  const map = new LeafletMap(canvas, {
    minZoom: 1,
    maxZoom: tiles.maxZoom ?? DEFAULT_MAX_ZOOM,
    trackResize: false,
    worldCopyJump: true,
    fadeAnimation: false,
    zoomAnimation: isAnimated,
    inertia: isAnimated,
  });
  const popups = createPopups(map, runtime);
  view.append(zoomButtons(map, runtime), guardGestures(map, view, runtime), attributionOf(tiles, runtime));

  function fit() {
    const { places, center, zoom } = content;
    const bounds = new LatLngBounds(places);
    if (center || places.length === 1 || zoom !== undefined) {
      map.setView(center ?? bounds.getCenter(), zoom ?? DEFAULT_ZOOM, { animate: false });
    } else {
      map.fitBounds(bounds, {
        paddingTopLeft: [56, 56],
        paddingBottomRight: [56, 32],
        maxZoom: CLOSEST_FIT,
        animate: false,
      });
    }
    if (content.popup === 'always') popups.show(places.slice(0, 1));
  }

  let hasStarted = false;
  let isVisitorsView = false;
  for (const type of ['click', 'keydown']) view.addEventListener(type, () => (isVisitorsView = true), true);
  map.on('dragstart', () => (isVisitorsView = true));

  let marked: AbortController | undefined;
  function drawMarkers() {
    marked?.abort();
    marked = childController(runtime.signal);
    addMarkers(map, content, popups, { ...runtime, signal: marked.signal });
  }

  content.onDrawn?.((next, refits) => {
    const hasOtherMarkers = next.places !== content.places || !next.onSelect !== !content.onSelect;
    content = next;
    if (!hasStarted) return;
    if (refits) fit();
    if (!hasOtherMarkers) return;
    map.closePopup();
    drawMarkers();
  });

  // A map in a closed tab has no size, so its bounds and tiles wait until it gets one.
  const sizes = new ResizeObserver(() => {
    if (!canvas.clientWidth || !canvas.clientHeight) return;
    map.invalidateSize({ animate: false });
    if (!hasStarted || !isVisitorsView) fit();
    if (hasStarted) return;
    hasStarted = true;
    drawMarkers();
    map.on('moveend', () => content.onMove?.(map.getCenter().wrap(), map.getZoom()));
    addTiles(map, tiles, runtime, () => {
      const hadFocus = frame.contains(document.activeElement);
      frame.classList.add('is-drawn');
      if (hadFocus) canvas.focus({ preventScroll: true });
    });
  });
  sizes.observe(canvas);

  onAbort(runtime.signal, () => {
    sizes.disconnect();
    retire(map);
    view.remove();
  });
}

export const startService = () => ({ drawMap });
