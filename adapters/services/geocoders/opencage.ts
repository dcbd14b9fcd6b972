import { OSM_CREDIT } from '../credits';
import { boundsFromCorners, errorForStatus, MAX_RESULTS, toResults } from './results';
import type { Provider } from './types';

export const opencage: Provider = {
  service: 'OpenCage',
  credits: [{ text: 'OpenCage', url: 'https://opencagedata.com/credits' }, OSM_CREDIT],
  endpoint: 'https://api.opencagedata.com/geocode/v1/json',
  spacing: 1000,
  async search({ query, key, near, language, get }) {
    const { status, results } = await get({
      q: query,
      key,
      no_annotations: 1,
      limit: MAX_RESULTS,
      language,
      proximity: near && `${near.lat},${near.lng}`,
    });
    // A spent quota comes with an empty list, which must not read as "no such address".
    if (status?.code >= 400) throw errorForStatus(status.code);
    return toResults(results, ({ geometry, formatted, components, bounds }) => ({
      x: geometry?.lng,
      y: geometry?.lat,
      label: formatted,
      components,
      bounds: boundsFromCorners(bounds),
    }));
  },
};
