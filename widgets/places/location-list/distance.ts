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

const distanceOf = ({ place }: { place?: Position }, origin: Position) =>
  place ? distanceBetween(origin, place) : Number.MAX_VALUE;

/** The first of `nearestFirst`, without the sorting. */
export function nearestTo<T extends { place?: Position }>(origin: Position, items: T[]): T | undefined {
  const distances = items.map((item) => distanceOf(item, origin));
  return items[distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance), Infinity))];
}

/** Items without a place come last. */
export function nearestFirst<T extends { place?: Position }>(items: T[], origin: Position): T[] {
  return items
    .map((item) => ({ item, distance: distanceOf(item, origin) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item);
}

/** Writes distances in the visitor's own locale, and in miles where road signs use them. */
export function distanceFormat(locale: string): (kilometres: number) => string {
  const usesMiles = /-(US|GB)\b/i.test(locale);
  const unit = usesMiles ? 'mile' : 'kilometer';
  let format: Intl.NumberFormat | undefined;
  return (kilometres) => {
    format ??= new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
    return format.format(usesMiles ? kilometres / KM_PER_MILE : kilometres);
  };
}
