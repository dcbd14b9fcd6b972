import { expect, test } from '../support/test';
import { answerTiles, geocoderStandIn, nominatimEntry, pageWith, tileOf } from './support';

const PAGE = pageWith('<div id="a">Old</div><div id="b" style="height:300px"></div><div id="c"></div>');
const drawMaps = (page, ...maps) =>
  page.evaluate((all) => Promise.all(all.map((map) => porchlight.calls.make('drawMap', [map]))), maps);
const tileIn = (page, container, ...where) => page.locator(`${container} img[src*="${tileOf(...where)}"]`);

test.beforeEach(({ page }) => answerTiles(page));

test('draws several maps at once: by coordinates, by address and by markers', async ({
  page,
  visit,
  standIn,
  logs,
}) => {
  const { url, queries } = await geocoderStandIn(standIn, () => [200, [nominatimEntry('Elm', 48.1, 11.5)]]);
  await visit(PAGE, { config: { geocoder: { provider: 'openstreetmap', url } } });
  const markers = [
    { lat: 10, lng: 10, title: '<b>North</b>', description: '<i>Open</i>' },
    { latitude: '-10', longitude: '40', title: 'South' },
  ];
  await drawMaps(
    page,
    { container: '#a', lat: 0, lng: 0, addressQuery: 'Not asked for', options: { zoom: 5 } },
    { container: '#b', addressQuery: '1 Elm St', markers },
    { container: '#c', markers },
  );
  await expect(tileIn(page, '#a', 0, 0, 5)).toBeVisible();
  await expect(page.locator('#a')).not.toContainText('Old');
  await expect(tileIn(page, '#b', 48.1, 11.5, 14)).toBeVisible();
  expect(queries.map(({ q }) => q)).toEqual(['1 Elm St']);
  const heights = await page.locator('.leaflet-container').evaluateAll((maps) => maps.map((map) => map.clientHeight));
  expect(heights).toEqual([200, 300, 200]);

  await expect(page.getByRole('button', { name: 'South' })).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('button', { name: '<b>North</b>' }).click();
  await expect(page.locator('.map-popup-description')).toHaveText('<i>Open</i>');
  expect(logs).toEqual([]);
});

test('a map outlives the app, and ends when it is drawn over or its part of the page goes', async ({ page, visit }) => {
  await visit(PAGE);
  await page.evaluate(async () => {
    await porchlight.open('map', { container: '#a', lat: 1, lng: 1 });
    await porchlight.open('map', { container: '#b', lat: 2, lng: 2 });
    porchlight.close('map');
  });
  await drawMaps(page, { container: '#b', lat: 30, lng: 30 });
  await expect(tileIn(page, '#a', 1, 1, 14)).toBeVisible();
  await expect(tileIn(page, '#b', 30, 30, 14)).toBeVisible();
  expect(await page.evaluate(() => porchlight.widgets().filter(({ name }) => name === 'inline-map').length)).toBe(2);
  await page.evaluate(() => porchlight.unmount(document.querySelector('#a')));
  await expect(page.locator('.leaflet-container')).toHaveCount(1);
});

test('markers that would overlap are grouped, and open by zooming or as one popup', async ({ page, visit }) => {
  await visit(PAGE);
  const at = (lat, lng, title) => ({ lat, lng, title });
  await drawMaps(page, {
    container: '#b',
    markers: [at(0, 0, 'Upstairs'), at(0, 0, 'Downstairs'), at(0, 0.01, 'Next door'), at(0, 60, 'Far')],
  });
  await page.getByRole('button', { name: '3 locations' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Next door' })).toBeInViewport();
  await expect(page.getByRole('group', { name: 'Map' })).toBeFocused();
  await page.getByRole('button', { name: '2 locations' }).click();
  await expect(page.locator('.map-popup-title')).toHaveText(['Upstairs', 'Downstairs']);
});

test('a bad call is logged by its cause and leaves the container alone', async ({ page, visit, logs }) => {
  await visit(PAGE);
  await drawMaps(page, { container: '#a', lat: 91, lng: 0, markers: [null] }, { container: '#none', lat: 1, lng: 1 });
  expect(logs).toEqual([
    '[porchlight] map: left out 1 markers that lack a valid lat/lng',
    '[porchlight] map: missing either addressQuery or lat/lng in options',
    '[porchlight] map: no element matches the container #none',
  ]);
  await expect(page.locator('#a')).toHaveText('Old');
});

test('a mouse drags a map, but not in the editor', async ({ page, visit }) => {
  async function isDraggable(path) {
    await visit(PAGE, { path });
    await drawMaps(page, { container: '#b', lat: 1, lng: 1 });
    await page.getByRole('group', { name: 'Map' }).hover({ position: { x: 20, y: 20 } });
    await page.mouse.down();
    const classes = await page.locator('.leaflet-container').getAttribute('class');
    await page.mouse.up();
    return classes.includes('leaflet-grab');
  }
  expect([await isDraggable('/'), await isDraggable('/?nee=true')]).toEqual([true, false]);
});
