import { toNumber } from '../../../core/helpers/attributes';
import { type MapContent, type Place, toPosition, toText } from '../shared/place';

type Coordinate = number | string;

interface MarkerOptions {
  lat?: Coordinate;
  lng?: Coordinate;
  /** The content library's names for `lat` and `lng`. */
  latitude?: Coordinate;
  longitude?: Coordinate;
  title?: string;
  description?: string;
  address?: string;
}

export interface DrawMapOptions {
  /** A selector or an element. Its content is replaced. */
  container: string | HTMLElement;
  lat?: Coordinate;
  lng?: Coordinate;
  addressQuery?: string;
  markers?: MarkerOptions[];
  /** `title` and `description` are for a map of one place. `height` is in pixels, for a container that has none. */
  options?: { zoom?: Coordinate; height?: Coordinate; title?: string; description?: string };
}

function toPlace(marker: MarkerOptions | null): Place | undefined {
  const { lat, lng, latitude, longitude, title, description, address } = marker ?? {};
  const position = toPosition(lat ?? latitude, lng ?? longitude);
  return position && { ...position, title: toText(title), description: toText(description), address: toText(address) };
}

/** Coordinates beat the address, which beats the markers. */
export function toContent(
  { lat, lng, addressQuery, markers, options }: Partial<DrawMapOptions>,
  warn: (message: string) => void,
): MapContent | undefined {
  const zoom = toNumber(options?.zoom);
  const caption = {
    title: toText(options?.title),
    description: toText(options?.description),
    address: toText(addressQuery),
  };
  const position = toPosition(lat, lng);
  if (position) return { zoom, places: [{ ...position, ...caption }] };
  if (caption.address) return { zoom, places: [], ...caption };

  const given = Array.isArray(markers) ? markers : [];
  const places = given.flatMap((marker) => toPlace(marker) ?? []);
  if (places.length < given.length) warn(`left out ${given.length - places.length} markers that lack a valid lat/lng`);
  return places.length ? { zoom, places } : undefined;
}
