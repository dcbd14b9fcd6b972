import { toResults } from './results';
import type { Lookup, Provider } from './types';

async function find({ query, get }: Lookup) {
  const { suggests } = await get({ q: query });
  return toResults(suggests, ({ lng, lat, labels }) => ({
    x: lng,
    y: lat,
    label: Array.isArray(labels) && labels.join(' '),
  }));
}

export const mappy: Provider = {
  service: 'Mappy',
  endpoint: 'https://suggest.mappy.net/suggest/1.2/suggest',
  search: find,
  suggest: find,
};
