import type { Map as LeafletMap, Point } from 'leaflet';
import { LatLngBounds } from 'leaflet/src/geo/LatLngBounds.js';
import { DivIcon } from 'leaflet/src/layer/marker/DivIcon.js';
import { Marker } from 'leaflet/src/layer/marker/Marker.js';
import { create } from '../../../core/helpers/create';
import { onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { type MapContent, nameOf, type Place } from '../shared/place';
import { cluster } from './cluster';
import type { Popups } from './popups';

type Group = [Place, ...Place[]];

const SIZE = 36;
const SPACING = 56;
const PADDING: [number, number] = [SPACING, SPACING];

/** A pin's point, not its middle, marks the place. */
function iconFor(button: HTMLElement, isPin: boolean) {
  const iconAnchor: [number, number] = [SIZE / 2, isPin ? SIZE : SIZE / 2];
  const className = isPin ? 'porchlight-map-pin' : 'porchlight-map-group';
  return new DivIcon({ html: button, className, iconSize: [SIZE, SIZE], iconAnchor });
}

/** Places that would overlap share a marker, and only markers near the view exist, so their number stays small. */
export function addMarkers(
  map: LeafletMap,
  content: MapContent,
  popups: Popups,
  { text, signal }: WidgetContext,
): void {
  const drawn = new Map<Group, Marker>();
  // Projected once. Zooming only scales these, which is the same as shrinking the spacing.
  const pixels = content.places.map((place) => map.project(place, 0));
  let groups: Group[] = [];
  let groupedAtZoom: number | undefined;

  function choose(group: Group, button: HTMLElement) {
    const bounds = new LatLngBounds(group);
    const isOneSpot = bounds.getNorthEast().equals(bounds.getSouthWest());
    if (!isOneSpot && map.getZoom() < map.getMaxZoom()) {
      const zoom = Math.max(map.getZoom() + 1, map.getBoundsZoom(bounds.pad(0.3)));
      map.setView(bounds.getCenter(), zoom);
    } else if (content.onSelect && group.length === 1) content.onSelect(group[0]);
    else popups.show(group, button, content.onSelect);
  }

  function markerFor(group: Group): Marker {
    const [first] = group;
    const count = group.length;
    const isPin = count === 1;
    const label = isPin
      ? (nameOf(first) ?? text('map.marker', 'Location'))
      : text('map.group', '{count} locations', { count });
    const button = create('button', { type: 'button', 'aria-label': label }, isPin ? '' : `${count}`);
    button.addEventListener('keyup', ({ key }) => key === 'Tab' && map.panInside(first, { padding: PADDING }));
    const marker = new Marker(first, { icon: iconFor(button, isPin), keyboard: false, autoPanOnFocus: false });
    if (content.popup === 'hover') marker.on('mouseover', () => popups.show(group));
    return marker.on('click', () => choose(group, button));
  }

  function redraw() {
    if (groupedAtZoom !== map.getZoom()) {
      groupedAtZoom = map.getZoom();
      groups = cluster(content.places, (_, index) => pixels[index] as Point, SPACING / 2 ** groupedAtZoom);
    }
    const nearView = map.getBounds().pad(0.25);
    const wanted = new Set(groups.filter(([first]) => nearView.contains(first)));
    for (const [group, marker] of drawn) {
      if (wanted.has(group)) continue;
      if (marker.getElement()?.contains(document.activeElement)) map.getContainer().focus({ preventScroll: true });
      marker.remove();
      drawn.delete(group);
    }
    for (const group of wanted) if (!drawn.has(group)) drawn.set(group, markerFor(group).addTo(map));
  }

  map.on('moveend', redraw);
  redraw();
  onAbort(signal, () => {
    map.off('moveend', redraw);
    for (const marker of drawn.values()) marker.remove();
  });
}
