// Leaflet's own controls are links with English labels, and take their attribution as HTML.
import type { Map as LeafletMap } from 'leaflet';
import { isFromMapbox } from '../../../adapters/services/tiles';
import { create } from '../../../core/helpers/create';
import { webUrl } from '../../../core/helpers/urls';
import type { Tiles, WidgetContext } from '../../../core/types';
import { outsideLink } from '../shared/outside-link';
import logoCss from './mapbox-logo.css?text';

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

/** What Mapbox's terms ask for beside its credit. */
function mapboxLinks({ text, addStyle }: WidgetContext): HTMLElement[] {
  addStyle(logoCss);
  const logo = outsideLink('https://www.mapbox.com/', '');
  Object.assign(logo, { className: 'porchlight-mapbox-logo', title: 'Mapbox' });
  return [outsideLink('https://www.mapbox.com/map-feedback/', text('map.improve', 'Improve this map')), logo];
}

export function attributionOf(tiles: Tiles, runtime: WidgetContext): HTMLElement {
  const credits = (tiles.attribution ?? []).map(({ text, url }) => {
    const href = webUrl(url);
    return href ? outsideLink(href, text) : create('span', {}, text);
  });
  const [feedback = '', logo = ''] = isFromMapbox(tiles) ? mapboxLinks(runtime) : [];
  const line = create('div', { class: 'porchlight-map-credits' }, ...credits, feedback);
  return create('div', { class: 'porchlight-map-foot' }, logo, line);
}
