import { publishedPage, toBase64Json } from '../support/pages';

const TILE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path fill="#cdb" d="M0 0h256v256H0z"/></svg>';
const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

/** Stands in for the public tile servers, inside the browser. Resolves with the list of their requests. */
export async function answerTiles(page) {
  const requests = [];
  await page.route(/tile\.openstreetmap\.org|api\.mapbox\.com\/styles|maps\.hereapi\.com/, (route) => {
    requests.push(route.request());
    return route.fulfill({ contentType: 'image/svg+xml', body: TILE });
  });
  return requests;
}

/** A geocoder on a server of its own. `reply` gets the query and gives `[status, body]`, or nothing to stay silent. */
export async function geocoderStandIn(standIn, reply) {
  const queries = [];
  const url = await standIn(async (request, response) => {
    const query = Object.fromEntries(new URL(request.url, 'http://stand.in').searchParams);
    queries.push(query);
    const [status, body] = (await reply(query)) ?? [];
    if (status) response.writeHead(status, ANY_ORIGIN).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  return { url, queries };
}

export const nominatimEntry = (display_name, lat, lon) => ({ display_name, lat: `${lat}`, lon: `${lon}` });

export const inlineMap = (attributes = 'data-lat="48.1" data-lng="11.5" data-address="1 Elm St"') =>
  `<div class="inlineMap" data-element-type="mapextension" ${attributes}>
    <div class="mapContainer" style="height:100%;width:100%;overflow:hidden;z-index:0"></div></div>`;

export const locationList = (locations, { className = '', inside = '' } = {}) =>
  `<div class="dmGeoLocation ${className}" data-element-type="dm_geo_location" provider="openstreetmap"
    data-editor="${toBase64Json({ locations })}">${inside}</div>`;

export const pageWith = (content, options = {}) => publishedPage({ content, ...options });

/** The zoom level, column and row of the tile that holds a position. */
export function tileOf(lat, lng, zoom) {
  const mercator = Math.asinh(Math.tan((lat * Math.PI) / 180));
  return `/${zoom}/${Math.floor(((lng + 180) / 360) * 2 ** zoom)}/${Math.floor(((1 - mercator / Math.PI) / 2) * 2 ** zoom)}`;
}
