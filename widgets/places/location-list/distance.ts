import type { Position } from '../shared/place';

const EARTH_RADIUS_KM = 6371;
const KM_PER_MILE = 1.609344;
const RADIANS = Math.PI / 180;

/** Kilometres along a great circle, by the haversine formula. */
export function distanceBetween(a: Position, b: Position): number {
  const haversine = (degrees: number) => Math.sin((degrees * RADIANS) / 2) ** 2;
  const h = haversine(b.lat - a.lat) + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * haversine(b.lng - a.lng);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(1, h)));
}

/** Items without a place come last. */
export function nearestFirst<T extends { place?: Position }>(items: T[], origin: Position): T[] {
  return items
    .map((item) => ({ item, distance: item.place ? distanceBetween(origin, item.place) : Number.MAX_VALUE }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
}

/** Writes distances in the visitor's own locale, and in miles where road signs use them. */
export function distanceFormat(locale: string): (kilometres: number) => string {
  const usesMiles = /-(US|GB)\b/i.test(locale);
  const unit = usesMiles ? 'mile' : 'kilometer';
  const { format } = new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
  return (kilometres) => format(usesMiles ? kilometres / KM_PER_MILE : kilometres);
}
