import { toNumber } from '../../../core/helpers/attributes';

export interface Position {
  lat: number;
  lng: number;
}

/** The words about a place. All of them are plain text. */
export interface Caption {
  title?: string;
  description?: string;
  address?: string;
}

export type Place = Position & Caption;

/** What a map shows: its places, or else the first match for its address. */
export interface MapContent extends Caption {
  places: Place[];
  /** Default: the middle of the places. */
  center?: Position;
  zoom?: number;
  /** When the first place's popup opens, besides on a click. */
  popup?: 'always' | 'hover';
  /** The tile provider that the markup asks for. */
  provider?: string;
  /** Takes a click on a marker, instead of a popup. */
  onSelect?(place: Place): void;
  /** Gets the way to show other content in the same map. `refits` also moves the view. */
  onDrawn?(update: (content: MapContent, refits: boolean) => void): void;
  /** The view has come to rest. */
  onMove?(center: Position, zoom: number): void;
}

export const NOTHING_TO_DRAW = 'missing either addressQuery or lat/lng in options';

/** Takes numbers or numeric strings. Zero is a coordinate; anything off the globe is not. */
export function toPosition(latitude: unknown, longitude: unknown): Position | undefined {
  const lat = toNumber(latitude) ?? NaN;
  const lng = toNumber(longitude) ?? NaN;
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : undefined;
}

export function toText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() || undefined : undefined;
}

export const nameOf = (place: Caption): string | undefined => place.title ?? place.address;

/** Opens the phone's map app where there is one. Coordinates are exact, so they beat the address. */
export function mapLinkTo({ lat, lng, address = '' }: Caption & Partial<Position>): string {
  const query = lat === undefined ? address : `${lat},${lng}`;
  return `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query })}`;
}
