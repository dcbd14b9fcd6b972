import { toNumber } from '../../../core/helpers/attributes';
import type { Bounds, GeocodeError, GeocodeFailure, GeocodeResult, Json } from './types';

export const MAX_RESULTS = 5;

const EXPLANATIONS: Record<GeocodeFailure, string> = {
  quota: 'the geocoder is over its quota',
  refused: 'the geocoder refused the request or its key',
  timeout: 'the geocoder did not answer in time',
  malformed: "the geocoder's reply is malformed",
  unavailable: 'the geocoder is unavailable',
};

export function geocodeError(reason: GeocodeFailure, detail?: string): GeocodeError {
  return Object.assign(new Error(EXPLANATIONS[reason] + (detail ? ` (${detail})` : '')), { reason });
}

export function errorForStatus(status: number): GeocodeError {
  const reason = status === 402 || status === 429 ? 'quota' : status < 500 ? 'refused' : 'unavailable';
  return geocodeError(reason, `status ${status}`);
}

export function toBounds(...edges: [south?: unknown, west?: unknown, north?: unknown, east?: unknown]) {
  const [south, west, north, east] = edges.map(toNumber);
  const bounds = { south, west, north, east };
  return Object.values(bounds).includes(undefined) ? undefined : (bounds as Bounds);
}

export function boundsFromCorners(box: Json): Bounds | undefined {
  return toBounds(box?.southwest?.lat, box?.southwest?.lng, box?.northeast?.lat, box?.northeast?.lng);
}

type Fields = Pick<GeocodeResult, 'components' | 'bounds'> & Record<'x' | 'y' | 'label', unknown>;

/** Skips an entry that lacks a label or a place on Earth. A list of nothing else is malformed, not empty. */
export function toResults(entries: unknown, read: (entry: Json) => Fields): GeocodeResult[] {
  if (!Array.isArray(entries)) throw geocodeError('malformed');
  const results = entries.flatMap((raw) => {
    const { label, ...fields } = read(raw ?? {});
    const x = toNumber(fields.x) ?? NaN;
    const y = toNumber(fields.y) ?? NaN;
    const isUsable = Math.abs(x) <= 180 && Math.abs(y) <= 90 && label && typeof label === 'string';
    return isUsable ? [{ ...fields, x, y, label, raw }] : [];
  });
  if (entries.length && !results.length) throw geocodeError('malformed');
  return results.slice(0, MAX_RESULTS);
}
