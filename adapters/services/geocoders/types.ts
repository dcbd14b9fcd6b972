import type { GeocoderSettings } from '../../../core/types';
import type { Credit } from '../credits';

export interface Bounds {
  south: number;
  west: number;
  north: number;
  east: number;
}

export interface GeocodeResult {
  /** Longitude. */
  x: number;
  /** Latitude. */
  y: number;
  /** Plain text. */
  label: string;
  /** The provider's own entry. */
  raw: unknown;
  components?: unknown;
  bounds?: Bounds;
}

export type GeocodeFailure = 'quota' | 'refused' | 'timeout' | 'malformed' | 'unavailable';

export interface GeocodeError extends Error {
  reason: GeocodeFailure;
}

export interface Geocoder {
  /** The provider's name as visitors know it. */
  service: string;
  /** What its terms ask to be shown beside results that are not on its own map. */
  credits: Credit[];
  /** Where queries go. */
  endpoint: string;
  /** Best first, and empty when nothing matches. Rejects with a `GeocodeError`. */
  search(query: string): Promise<GeocodeResult[]>;
  /** Like `search`, for text still being typed. Absent where the provider does not allow that. */
  suggest?(query: string): Promise<GeocodeResult[]>;
}

// biome-ignore lint/suspicious/noExplicitAny: a third party's JSON, which `toResults` checks field by field
export type Json = any;

/** What a provider is given for one query. */
export interface Lookup extends GeocoderSettings {
  query: string;
  language: string;
  /** Fetches JSON from the endpoint, or from `url`. Parameters that are `undefined` are left out. */
  get(parameters: Record<string, string | number | boolean | undefined>, url?: string): Promise<Json>;
}

export interface Provider {
  service: string;
  /** Default: its name. */
  credits?: Credit[];
  endpoint?: string;
  /** The least time between two requests, in milliseconds. */
  spacing?: number;
  forbidsCaching?: boolean;
  search(lookup: Lookup): Promise<GeocodeResult[]>;
  suggest?(lookup: Lookup): Promise<GeocodeResult[]>;
  suggestNeedsNear?: boolean;
}
