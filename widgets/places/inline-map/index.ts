import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { scopedStyle } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { type MapContent, NOTHING_TO_DRAW, toPosition } from '../shared/place';
import { showMap } from '../shared/show-map';

function readContent(element: HTMLElement, { $device }: WidgetContext): MapContent {
  const read = (...names: string[]) => names.map((name) => readAttribute(element, name)).find(Boolean);
  const hasPopup = read('data-popup-show') === 'true';
  const popupPart = (part: string) =>
    hasPopup && read(`data-popup-${part}-visible`) !== 'false' ? read(`data-popup-${part}`) : undefined;
  const caption = {
    title: popupPart('title'),
    description: popupPart('description'),
    address: read('addresstodisplay', 'data-address'),
  };
  const position = toPosition(read('data-lat', 'lat'), read('data-lng', 'lon'));
  const device = $device.get() === 'desktop' ? 'desktop' : 'mobile';
  const display = hasPopup && (read(`data-popup-display-${device}`, 'data-popup-display') ?? 'always');
  return {
    ...caption,
    address: read('data-address', 'addresstodisplay'),
    places: position ? [{ ...position, ...caption }] : [],
    zoom: toNumber(read('data-zoom', 'zoom')),
    popup: display === 'always' || display === 'hover' ? display : undefined,
    provider: read('provider'),
  };
}

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { drawnMap, height } = element.dataset;
  const content: MapContent = drawnMap ? JSON.parse(drawnMap) : readContent(element, runtime);
  if (!content.places.length && !content.address) throw new Error(NOTHING_TO_DRAW);
  if (toNumber(height)) scopedStyle(element, runtime.signal, '--porchlight-map-height', `${height}px`);

  const host = element.querySelector<HTMLElement>('.mapContainer') ?? element;
  // A saved copy of a page holds the dead remains of the map that was showing.
  if (host !== element) host.replaceChildren();
  showMap(host, content, runtime);
}
