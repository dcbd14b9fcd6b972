import { chooseTiles } from '../../../adapters/services/tiles';
import { create } from '../../../core/helpers/create';
import { mayDrawResults } from '../../../core/helpers/map-terms';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { whenAllowed } from './consent';
import css from './map-frame.css?text';
import { linkToMapApp } from './outside-link';
import { type Caption, type MapContent, nameOf, type Place } from './place';

export const MAX_PLACES_AS_TEXT = 10;

function placesAsText(places: Caption[], { text }: WidgetContext): HTMLElement[] {
  return places
    .slice(0, MAX_PLACES_AS_TEXT)
    .map((place) =>
      create('div', {}, [place.title, place.address].filter(Boolean).join(', '), linkToMapApp(place, text)),
    );
}

async function findAddress(content: MapContent, gate: HTMLElement, runtime: WidgetContext): Promise<Place[]> {
  const { title, description, address = '' } = content;
  if (!mayDrawResults(runtime.settings))
    throw new Error(
      "Google's geocoder may not be used on another vendor's map; give coordinates, or set another geocoder",
    );
  const { geocoder } = await runtime.load('geocoder');
  if (!geocoder) throw new Error('a map by address needs the "geocoder" setting');
  await whenAllowed(geocoder.endpoint, geocoder.service, gate, runtime);
  const [match] = await geocoder.search(address);
  if (!match) throw new Error('the geocoder has no results for it');
  return [{ lat: match.y, lng: match.x, title, description, address }];
}

/** Waits for consent, which is asked for in `gate`, and for Leaflet. Rejects if the map cannot be drawn. */
export async function drawInFrame(
  frame: HTMLElement,
  gate: HTMLElement,
  content: MapContent,
  runtime: WidgetContext,
): Promise<void> {
  const places = content.places.length || content.center ? content.places : await findAddress(content, gate, runtime);
  const tiles = chooseTiles(runtime.settings, runtime.$site.get(), content.provider);
  await whenAllowed(tiles.url, tiles.service, gate, runtime);
  const { drawMap } = await runtime.load('leaflet');
  // Once Leaflet is loaded nothing above waits, and the map would be built within the tap that asked for it.
  await runtime.scheduler.yield();
  if (!runtime.signal.aborted) drawMap(frame, { ...content, places }, tiles, runtime);
}

/**
 * Adds a map to `host` until the context's signal aborts. The places show at once as text with a link,
 * and stay that way for as long as consent, the geocoder, Leaflet or the tiles are missing.
 */
export function showMap(host: HTMLElement, content: MapContent, runtime: WidgetContext): void {
  const { signal } = runtime;
  const captions = content.places.length ? content.places : [content];
  // Gets the consent placeholder, which then stands beside the address instead of covering it.
  const gate = create('div');
  const asText = create('div', { class: 'porchlight-map-text' }, gate, ...placesAsText(captions, runtime));
  const frame = create('div', { class: 'porchlight-map' }, asText);
  runtime.addStyle(css);
  host.append(frame);
  onAbort(signal, () => frame.remove());
  const name = nameOf(captions[0] ?? content) ?? 'its coordinates';
  drawInFrame(frame, gate, content, runtime).catch(
    (error) => signal.aborted || runtime.log.warn(`could not draw the map of "${name}"`, error),
  );
}
