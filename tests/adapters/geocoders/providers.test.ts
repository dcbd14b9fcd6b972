import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { chooseGeocoder } from '../../../adapters/services/geocoders/choose';
import { createGeocoder } from '../../../adapters/services/geocoders/geocoder';

const test = suite('geocoders');

const CORNERS = { southwest: { lat: 48, lng: 11.4 }, northeast: { lat: 48.2, lng: 11.6 } };
const BOUNDS = { south: 48, west: 11.4, north: 48.2, east: 11.6 };
const POINT = { lat: 48.1, lng: 11.5 };
const hereItem = (label, resultType = 'houseNumber') => ({ resultType, address: { label }, position: POINT });

const PROVIDERS = {
  google: {
    asks: ['https://maps.googleapis.com/maps/api/geocode/json', 'address', 'key'],
    wrap: (results) => ({ status: results.length ? 'OK' : 'ZERO_RESULTS', results }),
    entry: { formatted_address: '1 Elm St', geometry: { location: POINT, viewport: CORNERS } },
  },
  openstreetmap: {
    url: 'https://own.test/search',
    asks: ['https://own.test/search', 'q'],
    wrap: (entries) => entries,
    entry: { lat: '48.1', lon: '11.5', display_name: '1 Elm St', boundingbox: ['48.0', '48.2', '11.4', '11.6'] },
  },
  mapbox: {
    asks: ['https://api.mapbox.com/search/geocode/v6/forward', 'q', 'access_token'],
    wrap: (features) => ({ features }),
    entry: {
      geometry: { coordinates: [11.5, 48.1] },
      properties: { full_address: '1 Elm St', bbox: [11.4, 48, 11.6, 48.2] },
    },
  },
  mappy: {
    asks: ['https://suggest.mappy.net/suggest/1.2/suggest', 'q'],
    wrap: (suggests) => ({ suggests }),
    entry: { ...POINT, labels: ['1 Elm', 'St'] },
  },
  opencage: {
    asks: ['https://api.opencagedata.com/geocode/v1/json', 'q', 'key'],
    wrap: (results) => ({ status: { code: 200 }, results }),
    entry: { formatted: '1 Elm St', geometry: POINT, bounds: CORNERS },
  },
  here: {
    asks: ['https://geocode.search.hereapi.com/v1/geocode', 'q', 'apiKey'],
    wrap: (items) => ({ items }),
    entry: { ...hereItem('1 Elm St'), mapView: BOUNDS },
  },
};

/** A geocoder whose provider answers with `reply(url)`, or with that HTTP status if it is a number. */
function answeredBy(provider, reply, settings = {}) {
  const requests = [];
  async function request(address) {
    const url = new URL(address);
    requests.push({ url, at: performance.now() });
    const body = reply(url);
    if (typeof body === 'number') throw { reason: 'status', reply: { status: body } };
    return { text: JSON.stringify(body) };
  }
  const $page = { get: () => ({ language: 'en' }) };
  const all = { provider, key: 'k&y', url: PROVIDERS[provider].url, ...settings };
  return { requests, ...createGeocoder(all, { request, $page }) };
}

const failureOf = (provider, body) =>
  answeredBy(provider, () => body)
    .search('Elm')
    .then(
      () => 'none',
      ({ reason }) => reason,
    );
const labelsOf = async (results) => (await results).map(({ label }) => label);

for (const [provider, { asks, wrap, entry }] of Object.entries(PROVIDERS)) {
  test(`${provider} is asked in its own way and answers in ours`, async () => {
    const { search, requests } = answeredBy(provider, () => wrap([null, ...Array(7).fill(entry)]));
    const results = await search(' 1  Elm & Co #2 ');
    const { x, y, label, raw, bounds } = results[0];
    assert.equal({ x, y, label, raw }, { x: 11.5, y: 48.1, label: '1 Elm St', raw: entry });
    assert.equal(bounds, provider === 'mappy' ? undefined : BOUNDS);
    assert.is(results.length, 5);

    const [endpoint, queryName, keyName] = asks;
    const { origin, pathname, searchParams } = requests[0].url;
    assert.is(origin + pathname, endpoint);
    assert.is(searchParams.get(queryName), '1 Elm & Co #2');
    if (keyName) assert.is(searchParams.get(keyName), 'k&y');
  });

  test(`${provider} tells no match from a failure`, async () => {
    assert.equal(await answeredBy(provider, () => wrap([])).search('Elm'), []);
    const bodies = [429, 401, 503, {}, null, wrap([{ position: {} }])];
    assert.equal(await Promise.all(bodies.map((body) => failureOf(provider, body))), [
      'quota',
      'refused',
      'unavailable',
      'malformed',
      'malformed',
      'malformed',
    ]);
  });
}

test('failures inside a 200 reply are failures', async () => {
  assert.is(await failureOf('google', { status: 'OVER_QUERY_LIMIT', results: [] }), 'quota');
  assert.is(await failureOf('google', { status: 'REQUEST_DENIED', results: [] }), 'refused');
  assert.is(await failureOf('opencage', { status: { code: 402 }, results: [] }), 'quota');
});

test('type-ahead exists only where the provider allows it', () => {
  const suggesting = (settings) =>
    Object.keys(PROVIDERS).filter((name) => answeredBy(name, () => 500, settings).suggest);
  assert.equal(suggesting({}), ['mapbox', 'mappy']);
  assert.equal(suggesting({ near: POINT }), ['mapbox', 'mappy', 'here']);
});

test('Nominatim gets one request a second and no repeats; Mapbox results are never kept', async () => {
  const nominatim = answeredBy('openstreetmap', () => []);
  const start = performance.now();
  await Promise.all(['Elm', 'Oak', 'Elm', ' '].map(nominatim.search));
  assert.is(nominatim.requests.length, 2);
  assert.ok(nominatim.requests[1].at - start >= 990);

  const mapbox = answeredBy('mapbox', () => ({ features: [] }));
  for (const query of ['a;b', 'a;b', 'x'.repeat(300)]) await mapbox.search(query);
  assert.equal(
    mapbox.requests.map(({ url }) => url.searchParams.get('q')),
    ['a,b', 'a,b', 'x'.repeat(256)],
  );
});

test('HERE merges its sources without cities, and survives the loss of one', async () => {
  const city = hereItem('Elmton', 'locality');
  const geocoded = { items: [city, hereItem('1 Elm St'), hereItem('2 Elm St')] };
  const suggested = { items: [{ title: 'Elm restaurants' }, hereItem('Elm Café', 'place'), hereItem('1 Elm St')] };
  const here = (suggestions, geocodes) =>
    answeredBy('here', ({ host }) => (host.startsWith('autosuggest') ? suggestions : geocodes), { near: POINT });

  const both = here(suggested, geocoded);
  assert.equal(await labelsOf(both.suggest('Elm')), ['Elm Café', '1 Elm St', '2 Elm St']);
  assert.is(both.requests[0].url.searchParams.get('at'), '48.1,11.5');
  assert.equal(await labelsOf(here(500, geocoded).suggest('Elm')), ['1 Elm St', '2 Elm St']);
  assert.is(
    await here(429, 429)
      .suggest('Elm')
      .catch(({ reason }) => reason),
    'quota',
  );
  assert.equal(await labelsOf(here(500, { items: [city] }).search('Elmton')), ['Elmton']);
});

test('no public geocoder is a default', () => {
  const chosenBy = (name, exported, more) =>
    chooseGeocoder({}, { exported, commonProps: { 'common.geocodeProvider': name, ...more } });
  for (const name of [undefined, ...Object.keys(PROVIDERS)]) assert.is(chosenBy(name, true), undefined);
  assert.is(chosenBy('openstreetmap', false), undefined);
  assert.equal(chosenBy('mapbox', false, { 'common.mapbox.token': 't' }), { provider: 'mapbox', key: 't' });
  assert.throws(() => answeredBy('openstreetmap', () => [], { url: undefined }), /needs a url/);
});

test.run();
