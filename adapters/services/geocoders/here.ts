import { HERE_CREDIT } from '../credits';
import { MAX_RESULTS, toBounds, toResults } from './results';
import type { GeocodeResult, Json, Lookup, Provider } from './types';

const SUGGEST_ENDPOINT = 'https://autosuggest.search.hereapi.com/v1/autosuggest';

const isAddressOrPlace = ({ raw }: GeocodeResult) =>
  !['locality', 'administrativeArea'].includes((raw as Json).resultType);

async function find({ query, key, near, language, get }: Lookup, url?: string) {
  const at = near && `${near.lat},${near.lng}`;
  const { items } = await get({ q: query, apiKey: key, limit: MAX_RESULTS, lang: language, at }, url);
  // Suggested follow-up queries, such as "restaurants", have no position.
  const located = Array.isArray(items) && items.filter((item) => item?.position);
  return toResults(located, ({ position, address, title, mapView: box }) => ({
    x: position.lng,
    y: position.lat,
    label: address?.label ?? title,
    components: address,
    bounds: toBounds(box?.south, box?.west, box?.north, box?.east),
  }));
}

export const here: Provider = {
  service: 'HERE',
  credits: [HERE_CREDIT],
  endpoint: 'https://geocode.search.hereapi.com/v1/geocode',
  suggestNeedsNear: true,

  /** Cities and regions count only when nothing else matches, so that a map of a town can still be drawn. */
  async search(lookup) {
    const results = await find(lookup);
    return results.some(isAddressOrPlace) ? results.filter(isAddressOrPlace) : results;
  },

  /** Merges both sources, and makes do with one when the other fails. */
  async suggest(lookup) {
    const sources = [find(lookup, lookup.suggestUrl ?? SUGGEST_ENDPOINT), find(lookup)];
    await Promise.any(sources).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
    const merged = (await Promise.all(sources.map((source) => source.catch(() => [])))).flat();
    return merged
      .filter(isAddressOrPlace)
      .filter(({ label }, index, all) => all.findIndex((other) => other.label === label) === index);
  },
};
