import { expect, expectAccessible, test } from '../support/test';
import { answerTiles, geocoderStandIn, locationList, nominatimEntry, pageWith } from './support';

// From 70°N 0°E, East is 10 degrees but 380 km away, and South is 5 degrees but 556 km away.
const LOCATIONS = [
  {
    uniqueId: 's',
    title: 'South',
    formattedAddress: '1 Low Rd',
    latitude: '65',
    longitude: '0',
    phone: '555',
    showPhone: false,
    url: 'javascript:alert(1)',
  },
  {
    uniqueId: 'e',
    title: '<b>East</b>',
    formattedAddress: '2 High Rd',
    latitude: 70,
    longitude: 10,
    phone: '+1 (555) 0142',
    clickToCallText: 'Call',
    description: '<i>Open late</i>',
    url: '/east',
  },
];
const BUILDERS_CSS = '<style>.dmGeoSingleView,.dmGeoViewStateWrapper{display:none}</style>';
const PAGE = pageWith(locationList(LOCATIONS, { inside: '<h3 class="dmGeoInnerTitle">Our shops</h3>' }), {
  head: BUILDERS_CSS,
});
const button = (page, name) => page.getByRole('button', { name });
const titles = (page) => page.locator('.dmGeoMLocItemTitle');

let tiles;
test.beforeEach(async ({ page }) => {
  tiles = await answerTiles(page);
});

for (const renderer of ['react', 'lite']) {
  test.describe(renderer, () => {
    test('moves between the list, the map and one location, and the focus follows', async ({ page, visit, logs }) => {
      await visit(PAGE, { config: { renderer } });
      await expect(page.getByRole('heading')).toHaveText('Our shops');
      await expect(titles(page)).toHaveText(['South', '<b>East</b>']);
      await expectAccessible(page);
      expect(tiles).toEqual([]);

      await page.locator('[geoid=e] button').press('Enter');
      const single = page.getByRole('region', { name: '<b>East</b>' });
      await expect(single).toBeFocused();
      await expect(single).toContainText('<i>Open late</i>');
      await expect(single.getByRole('link', { name: 'Call +1 (555) 0142' })).toHaveAttribute('href', 'tel:+15550142');
      await expect(single.getByRole('link', { name: 'Go to location page' })).toHaveAttribute('href', /\/east$/);
      await expect(page.getByRole('group', { name: 'Map of <b>East</b>' })).toBeVisible();
      await expectAccessible(page);
      await button(page, 'See all locations').press('Enter');
      await expect(page.locator('[geoid=e] button')).toBeFocused();

      await button(page, 'Map').click();
      await expect(titles(page).first()).toBeHidden();
      await page.getByRole('group').getByRole('button', { name: 'South' }).click();
      await expect(page.getByRole('region', { name: 'South' }).getByRole('link')).toHaveText(['Open in Google Maps']);
      await button(page, 'See all locations').click();
      await expect(page.getByRole('group').getByRole('button', { name: 'South' })).toBeFocused();
      expect(logs).toEqual([]);
    });

    test('finds the nearest along a great circle, by position or address', async ({
      page,
      context,
      visit,
      standIn,
    }) => {
      const { url } = await geocoderStandIn(standIn, () => [200, [nominatimEntry('Low Town', 64, 0)]]);
      await context.grantPermissions(['geolocation']);
      await context.setGeolocation({ latitude: 70, longitude: 0 });
      await visit(PAGE, { config: { renderer, geocoder: { provider: 'openstreetmap', url } } });
      await button(page, 'Find nearest location').click();
      await expect(page.getByRole('region', { name: '<b>East</b>' })).toContainText('236 mi away');
      await button(page, 'See all locations').click();
      await expect(titles(page)).toHaveText(['<b>East</b>', 'South']);

      await page.getByRole('combobox').fill('Low');
      await page.keyboard.press('Enter');
      await page.getByRole('option').click();
      await expect(page.getByRole('region', { name: 'South' })).toContainText('69.1 mi away');
    });
  });
}

test('says so when the position is denied or times out', async ({ page, context, visit }) => {
  await context.grantPermissions([]);
  await visit(PAGE);
  await button(page, 'Find nearest location').click();
  await expect(page.getByRole('alert')).toHaveText(
    'We do not have permission to access your location. Please enable access in your settings',
  );
  await page.evaluate(() => {
    navigator.geolocation.getCurrentPosition = (_, fail, options) => {
      window.asked = options;
      fail({ code: 3, PERMISSION_DENIED: 1 });
    };
  });
  await button(page, 'Find nearest location').click();
  await expect(page.getByRole('alert')).toContainText('could not find your location');
  expect(await page.evaluate(() => asked.timeout)).toBe(50_000);
});

test('offers no nearest location on plain http, in a preview, or when switched off', async ({ page, visit }) => {
  const { url } = await visit(PAGE, { path: '/?preview=true' });
  await expect(button(page, 'Find nearest location')).toBeDisabled();

  await visit(pageWith(locationList(LOCATIONS, { className: 'disableNearestLocation' })));
  await expect(titles(page)).toHaveCount(2);
  await expect(button(page, 'Find nearest location')).toHaveCount(0);

  await page.route('http://shop.test/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('http://shop.test', url) }) }),
  );
  await page.goto('http://shop.test/');
  await expect(titles(page)).toHaveCount(2);
  await expect(button(page, 'Find nearest location')).toHaveCount(0);
});

test("one location shows at once, and unreadable data leaves the server's list", async ({ page, visit, logs }) => {
  const broken = '<div class="dmGeoLocation" data-editor="%%">From the server</div>';
  await visit(pageWith(broken + locationList([{ title: 'Only', formattedAddress: '3 Lost Rd' }])));
  await expect(page.getByRole('region', { name: 'Only' }).getByRole('link')).toHaveAttribute(
    'href',
    /query=3\+Lost\+Rd$/,
  );
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByText('From the server')).toBeVisible();
  expect(logs.sort()).toEqual([
    '[porchlight] location-list: 1 of 1 locations lack a valid latitude and longitude',
    expect.stringContaining('location-list: could not start: data-editor is not base64 of JSON'),
  ]);
});

test('1,000 locations come a page at a time, and share a few markers', async ({ page, visit }) => {
  const many = Array.from({ length: 1000 }, (_, n) => ({ title: `Shop ${n}`, latitude: n % 25, longitude: n / 25 }));
  await visit(pageWith(locationList(many)));
  await expect(titles(page)).toHaveCount(30);
  await button(page, 'Show more (970 left)').click();
  await expect(button(page, 'Shop 30')).toBeFocused();
  await button(page, 'Map').click();
  const markers = page.locator('.leaflet-marker-icon');
  await expect(markers.first()).toBeVisible();
  const counts = (await markers.allTextContents()).map((count) => Number(count) || 1);
  expect(counts.length).toBeLessThan(100);
  expect(counts.reduce((sum, count) => sum + count)).toBe(1000);
});

test('in opt-in mode one answer counts for every map of the list', async ({ page, visit }) => {
  await visit(PAGE, { config: { consent: 'opt-in' } });
  await page.locator('[geoid=s] button').press('Enter');
  await expect(button(page, 'Load OpenStreetMap')).toBeVisible();
  expect(tiles).toEqual([]);
  await button(page, 'Load OpenStreetMap').press('Enter');
  await expect(page.getByRole('group', { name: 'Map of South' })).toBeVisible();
  await button(page, 'See all locations').press('Enter');
  await page.locator('[geoid=e] button').press('Enter');
  await expect(page.getByRole('group', { name: 'Map of <b>East</b>' })).toBeVisible();
});
