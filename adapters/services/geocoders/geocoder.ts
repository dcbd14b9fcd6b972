import { createCache } from '../../../core/helpers/cache';
import type { GeocoderSettings, RequestError, Runtime } from '../../../core/types';
import { google } from './google';
import { here } from './here';
import { mapbox } from './mapbox';
import { mappy } from './mappy';
import { opencage } from './opencage';
import { openstreetmap } from './openstreetmap';
import { errorForStatus, geocodeError } from './results';
import type { GeocodeResult, Geocoder, Lookup, Provider } from './types';

const PROVIDERS: Record<GeocoderSettings['provider'], Provider> = {
  google,
  openstreetmap,
  mapbox,
  mappy,
  opencage,
  here,
};
const TIMEOUT = 8000;
const QUERIES_REMEMBERED = 50;
const MAX_QUERY_LENGTH = 256;

/** Each call resolves at least `spacing` milliseconds after the one before it. */
function createTurns(spacing = 0): () => Promise<void> {
  let nextTurn = 0;
  return async () => {
    const now = performance.now();
    const wait = Math.max(0, nextTurn - now);
    nextTurn = now + wait + spacing;
    if (wait) await new Promise((resume) => setTimeout(resume, wait));
  };
}

function parseReply(text: string): object {
  try {
    const json = JSON.parse(text);
    if (json && typeof json === 'object') return json;
  } catch {
    throw geocodeError('malformed', 'not JSON');
  }
  throw geocodeError('malformed');
}

function explain({ reason, reply }: RequestError): never {
  throw reply ? errorForStatus(reply.status) : geocodeError(reason === 'timeout' ? reason : 'unavailable');
}

/** Contacts the provider on every call that misses the cache: callers pass the consent gate first. */
export function createGeocoder(settings: GeocoderSettings, runtime: Pick<Runtime, 'request' | '$page'>): Geocoder {
  const provider: Provider | undefined = PROVIDERS[settings.provider];
  if (!provider) throw new Error(`There is no geocoder named ${settings.provider}`);
  const endpoint = settings.url ?? provider.endpoint;
  if (!endpoint) throw new Error(`The ${settings.provider} geocoder needs a url`);
  const myTurn = createTurns(provider.spacing);

  const get: Lookup['get'] = async (parameters, url = endpoint) => {
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given as string[][]);
    await myTurn();
    const address = `${url}${url.includes('?') ? '&' : '?'}${query}`;
    // A retry would not wait for its turn.
    const retry = !provider.spacing;
    const { text } = await runtime.request(address, { timeout: TIMEOUT, retry, throwError: true }).catch(explain);
    return parseReply(text);
  };

  function lookUpWith(find: Provider['search']): Geocoder['search'] {
    const cache = createCache<GeocodeResult[]>(provider?.forbidsCaching ? 0 : QUERIES_REMEMBERED);
    return async (text) => {
      const query = text.trim().replace(/\s+/g, ' ').slice(0, MAX_QUERY_LENGTH);
      const { language } = runtime.$page.get();
      return query ? cache.get(`${language} ${query}`, () => find({ ...settings, query, language, get })) : [];
    };
  }

  const suggest = provider.suggestNeedsNear && !settings.near ? undefined : provider.suggest;
  return {
    service: provider.service,
    credits: provider.credits ?? [{ text: provider.service }],
    endpoint,
    search: lookUpWith(provider.search),
    suggest: suggest && lookUpWith(suggest),
  };
}
