import { boundsFromCorners, geocodeError, toResults } from './results';
import type { GeocodeFailure, Provider } from './types';

// These arrive with HTTP 200.
const FAILURES: Record<string, GeocodeFailure> = {
  OVER_QUERY_LIMIT: 'quota',
  OVER_DAILY_LIMIT: 'quota',
  REQUEST_DENIED: 'refused',
  INVALID_REQUEST: 'refused',
  UNKNOWN_ERROR: 'unavailable',
};

export const google: Provider = {
  service: 'Google Maps',
  endpoint: 'https://maps.googleapis.com/maps/api/geocode/json',
  async search({ query, key, language, get }) {
    const { status, results } = await get({ address: query, key, language });
    if (status === 'ZERO_RESULTS') return [];
    if (status !== 'OK') throw geocodeError(FAILURES[status] ?? 'malformed', status);
    return toResults(results, ({ geometry, formatted_address, address_components }) => ({
      x: geometry?.location?.lng,
      y: geometry?.location?.lat,
      label: formatted_address,
      components: address_components,
      bounds: boundsFromCorners(geometry?.viewport),
    }));
  },
};
