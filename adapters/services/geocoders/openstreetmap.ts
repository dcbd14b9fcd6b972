import { OSM_CREDIT } from '../credits';
import { MAX_RESULTS, toBounds, toResults } from './results';
import type { Provider } from './types';

/** Nominatim. Its public server may not be built into a platform, so there is no default endpoint. */
export const openstreetmap: Provider = {
  service: 'OpenStreetMap',
  credits: [OSM_CREDIT],
  spacing: 1000,
  async search({ query, language, get }) {
    const entries = await get({
      q: query,
      format: 'jsonv2',
      limit: MAX_RESULTS,
      addressdetails: 1,
      'accept-language': language,
    });
    return toResults(entries, ({ lon, lat, display_name, address, boundingbox: box }) => ({
      x: lon,
      y: lat,
      label: display_name,
      components: address,
      bounds: toBounds(box?.[0], box?.[2], box?.[1], box?.[3]),
    }));
  },
};
