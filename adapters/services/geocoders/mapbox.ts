import { MAPBOX_CREDIT } from '../credits';
import { MAX_RESULTS, toBounds, toResults } from './results';
import type { Lookup, Provider } from './types';

async function find({ query, key, near, language, get }: Lookup, autocomplete: boolean) {
  const { features } = await get({
    // A semicolon would be refused.
    q: query.replaceAll(';', ','),
    access_token: key,
    limit: MAX_RESULTS,
    autocomplete,
    language,
    proximity: near && `${near.lng},${near.lat}`,
  });
  return toResults(features, ({ geometry, properties }) => {
    const box = properties?.bbox;
    return {
      x: geometry?.coordinates?.[0],
      y: geometry?.coordinates?.[1],
      label: properties?.full_address ?? properties?.name,
      components: properties?.context,
      bounds: toBounds(box?.[1], box?.[0], box?.[3], box?.[2]),
    };
  });
}

export const mapbox: Provider = {
  service: 'Mapbox',
  credits: [MAPBOX_CREDIT],
  endpoint: 'https://api.mapbox.com/search/geocode/v6/forward',
  forbidsCaching: true,
  search: (lookup) => find(lookup, false),
  suggest: (lookup) => find(lookup, true),
};
