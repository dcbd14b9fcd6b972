// Leaflet's own controls are links with English labels, and take their attribution as HTML.
import type { Map as LeafletMap } from 'leaflet';
import { isFromMapbox } from '../../../adapters/services/tiles';
import { create } from '../../../core/helpers/create';
import { webUrl } from '../../../core/helpers/urls';
import type { Tiles, WidgetContext } from '../../../core/types';
import { outsideLink } from '../shared/outside-link';

export function symbolButton(symbol: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = create('button', { type: 'button', 'aria-label': label }, symbol);
  button.addEventListener('click', onClick);
  return button;
}

export function zoomButtons(map: LeafletMap, { text }: WidgetContext): HTMLElement {
  const zoomIn = symbolButton('+', text('map.zoomIn', 'Zoom in'), () => map.zoomIn());
  const zoomOut = symbolButton('−', text('map.zoomOut', 'Zoom out'), () => map.zoomOut());
  map.on('zoomend', () => {
    zoomIn.setAttribute('aria-disabled', `${map.getZoom() >= map.getMaxZoom()}`);
    zoomOut.setAttribute('aria-disabled', `${map.getZoom() <= map.getMinZoom()}`);
  });
  return create('div', { class: 'porchlight-map-zoom' }, zoomIn, zoomOut);
}

export function attributionOf(tiles: Tiles, runtime: WidgetContext): HTMLElement {
  const credits = (tiles.attribution ?? []).map(({ text, url }) => {
    const href = webUrl(url);
    return href ? outsideLink(href, text) : create('span', {}, text);
  });
  const line = create('div', { class: 'porchlight-map-credits' }, ...credits);
  if (isFromMapbox(tiles)) {
    runtime.load('mapbox-marks').then(
      ({ addMarks }) => runtime.signal.aborted || addMarks(line, runtime),
      (error) => runtime.log.warn("could not show Mapbox's logo", error),
    );
  }
  return create('div', { class: 'porchlight-map-foot' }, line);
}
