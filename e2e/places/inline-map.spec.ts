import { afterNextPaint, chunkUrl, expect, expectAccessible, PHONE, scrollOf, swipe, test } from '../support/test';
import { answerTiles, geocoderStandIn, inlineMap, nominatimEntry, pageWith, tileOf } from './support';

const SPACE = '<div style="height:3000px"></div>';
const pinOf = (page) => page.locator('.porchlight-map-pin button');
const tileAt = (page, ...where) => page.locator(`img[src*="${tileOf(...where)}"]`);

let tiles;
test.beforeEach(async ({ page }) => {
  tiles = await answerTiles(page);
});

test('loads near the viewport, at 0,0 and 200 px, with a referrer and its attribution', async ({
  page,
  visit,
  logs,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const head = '<meta name="referrer" content="no-referrer"><script>window.L = "theirs"</script>';
  const { url } = await visit(pageWith(SPACE + inlineMap('data-lat="0" data-lng="0" data-zoom=""'), { head }));
  await afterNextPaint(page);
  expect(fetched.filter((address) => chunkUrl('leaflet').test(address))).toEqual([]);

  await page.evaluate(() => scrollTo(0, 3000));
  await expect(tileAt(page, 0, 0, 14)).toBeVisible();
  expect((await page.locator('.inlineMap').boundingBox()).height).toBe(200);
  expect(tiles[0].url()).toMatch(/^https:\/\/tile\.openstreetmap\.org\/14\/\d+\/\d+\.png$/);
  expect(tiles[0].headers().referer).toBe(`${url}/`);
  await expect(page.getByRole('link', { name: '© OpenStreetMap contributors' })).toHaveAttribute('href', /copyright$/);
  await expectAccessible(page);
  expect(await page.evaluate(() => L)).toBe('theirs');
  expect(logs).toEqual([]);
});

test('a popup keeps markup as text, and works by keyboard', async ({ page, visit }) => {
  await visit(
    pageWith(
      inlineMap(`lat="48.1" lon="11.5" data-popup-show="true" data-popup-title="<img src=x>Shop" data-popup-title-visible="true"
        data-popup-description="Hidden" data-popup-description-visible="false"`),
    ),
  );
  const popup = page.locator('.leaflet-popup');
  await expect(popup).toBeInViewport({ ratio: 0.99 });
  await expect(popup.locator('.map-popup-title')).toHaveText('<img src=x>Shop');
  await expect(popup).not.toContainText('Hidden');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Close' }).click();
  await expect(popup).toHaveCount(0);
  await pinOf(page).press('Enter');
  await page.keyboard.press('Tab');
  await expect(popup.getByRole('link')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(popup).toHaveCount(0);
  await expect(pinOf(page)).toBeFocused();
});

test('the wheel scrolls the page until the map is clicked, and a header stays on top', async ({ page, visit }) => {
  const header = '<header style="position:fixed;z-index:1;inset:0 0 auto;height:40px;background:#fff"></header>';
  await visit(pageWith(header + inlineMap('data-lat="48.1" data-lng="11.5" data-height="500"') + SPACE));
  await expect(pinOf(page)).toBeVisible();
  expect(await page.evaluate(() => document.elementFromPoint(innerWidth - 40, 25).tagName)).toBe('HEADER');
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrollOf(page)).toBe(100);

  await page.mouse.click(200, 200);
  await page.mouse.wheel(0, -100);
  await expect(page.locator('img[src*="org/15/"],img[src*="org/16/"]').first()).toBeAttached();
  expect(await scrollOf(page)).toBe(100);

  await page.mouse.move(200, 600);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrollOf(page)).toBe(200);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('one finger moves the map only between a tap and Done', async ({ page, visit }) => {
    await visit(pageWith(inlineMap('data-lat="48.1" data-lng="11.5" data-height="700"') + SPACE));
    await expect(pinOf(page)).toBeVisible();
    const pinOnPage = () => pinOf(page).evaluate((pin) => Math.round(pin.getBoundingClientRect().y + scrollY));
    const before = await pinOnPage();
    await page.touchscreen.tap(100, 500);
    await swipe(page, { x: 100, y: 500 }, { y: -120 });
    await expect.poll(pinOnPage).toBeLessThan(before - 80);
    expect(await scrollOf(page)).toBe(0);

    await page.getByRole('button', { name: 'Done' }).tap();
    const moved = await pinOnPage();
    await swipe(page, { x: 100, y: 500 }, { y: -120 });
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(50);
    expect(await pinOnPage()).toBe(moved);
  });
});

test('a map in a closed tab is centred once it opens, even where every widget starts at once', async ({
  page,
  visit,
}) => {
  await visit(pageWith(`<div id="tab" hidden>${inlineMap()}</div>`), { path: '/?preview=true' });
  await expect(page.locator('.leaflet-container')).toBeAttached();
  expect(tiles).toEqual([]);
  const offCentre = async (width) => {
    const box = await pinOf(page).boundingBox();
    return Math.abs(box.x + box.width / 2 - width / 2);
  };
  for (const width of [900, 400]) {
    await page
      .locator('#tab')
      .evaluate((tab, px) => Object.assign(tab, { hidden: false, style: `width:${px}px` }), width);
    await expect(tileAt(page, 48.1, 11.5, 14)).toBeVisible();
    await expect.poll(() => offCentre(width)).toBeLessThan(2);
  }
});

test("a map fills a dialog, where Escape closes the map's popup first", async ({ page, visit }) => {
  await visit(pageWith(''));
  await page.evaluate((innerHTML) => {
    const content = Object.assign(document.createElement('div'), { innerHTML });
    return porchlight.open('popup', { content, title: 'Find us' }).then(Boolean);
  }, inlineMap());
  const dialog = page.getByRole('dialog');
  await expect(tileAt(dialog, 48.1, 11.5, 14)).toBeVisible();
  await pinOf(page).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('.leaflet-popup')).toHaveCount(0);
  await expect(pinOf(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(page.locator('.leaflet-container')).toHaveCount(0);
});

async function dragAcrossMap(page) {
  await page.mouse.move(100, 50);
  await page.mouse.down();
  for (const x of [120, 160, 220]) {
    await page.clock.runFor(10);
    await page.mouse.move(x, x / 2);
  }
}

/** Each leaves Leaflet with a timer, a frame or a listener on the document that has yet to run. */
const GESTURES = {
  'a zoom': (page) => page.getByRole('button', { name: 'Zoom in' }).click(),
  async 'a turn of the wheel'(page) {
    await page.mouse.click(100, 50);
    const arrived = await page.evaluateHandle(() => [new Promise((done) => addEventListener('wheel', done, true))]);
    await page.mouse.wheel(0, -100);
    await arrived.evaluate(([wheel]) => wheel);
  },
  'a drag': dragAcrossMap,
  async 'a fling'(page) {
    await dragAcrossMap(page);
    await page.mouse.up();
  },
  async 'a zoom to a box'(page) {
    await page.keyboard.down('Shift');
    await dragAcrossMap(page);
  },
};

for (const [name, begin] of Object.entries(GESTURES)) {
  test(`unmounting during ${name} leaves nothing behind, and mounting again draws one map`, async ({ page, visit }) => {
    await page.clock.install({ time: 0 });
    await visit(pageWith(inlineMap()));
    await expect(pinOf(page)).toBeVisible();
    await page.clock.pauseAt(3_600_000);
    const removed = await page.$('.leaflet-container');
    await begin(page);
    await page.evaluate(() => porchlight.unmount(document.body));
    await expect(page.locator('.mapContainer')).toBeEmpty();
    await expect(page.locator('body')).not.toHaveClass(/leaflet/);

    // As on a busy device, the next frame comes late.
    await page.clock.fastForward(100);
    await page.clock.runFor(1000);
    await page.mouse.up();
    await page.clock.runFor(1000);
    expect(await removed.$$('img, button')).toHaveLength(0);

    await page.clock.resume();
    await page.evaluate(() => porchlight.mount());
    await expect(pinOf(page)).toHaveCount(1);
  });
}

test("an export uses the owner's tiles and never the builder's token", async ({ page, visit }) => {
  const site = pageWith(inlineMap('provider="mapbox" lat="1" lon="1"'), {
    commonProps: { 'common.mapbox.token': 'builders' },
  });
  for (const [config, expected, credit] of [
    [{}, /openstreetmap/, '© OpenStreetMap contributors'],
    [
      { commonProps: { 'common.mapbox.token': 'mine' } },
      /streets-v12\/tiles\/512\/13\/.*access_token=mine$/,
      '© Mapbox',
    ],
    [{ tiles: { provider: 'here', key: 'k' } }, /v3\/base\/mc\/14\/.*style=explore\.day&apiKey=k$/, '© HERE'],
    [
      { tiles: { url: 'https://tile.openstreetmap.org/own/{z}/{x}/{y}', attribution: [{ text: '<b>Us' }] } },
      /own\/14/,
      '<b>Us',
    ],
  ]) {
    await visit(site, { config });
    await expect(page.getByText(credit)).toBeVisible();
    expect(tiles.at(-1).url()).toMatch(expected);
    const mapboxLinks = page.getByRole('link', { name: /^(Mapbox|Improve this map)$/ });
    await expect(mapboxLinks).toHaveCount(credit === '© Mapbox' ? 2 : 0);
    for (const link of await mapboxLinks.all()) await link.click({ trial: true });
  }
});

test("Google's geocoder is not asked for a place to draw on other tiles", async ({ page, visit, standIn, logs }) => {
  const { url, queries } = await geocoderStandIn(standIn, () => [200, { status: 'ZERO_RESULTS' }]);
  await visit(pageWith(`${inlineMap('data-address="1 Elm St"')}<div data-address-search></div>`), {
    config: { geocoder: { provider: 'google', url } },
  });
  await expect.poll(() => logs.join()).toContain("may not be used on another vendor's map");
  await expect(page.getByRole('link', { name: 'Open in Google Maps' })).toBeVisible();
  await expect(page.locator('.porchlight-address').getByText('Google Maps', { exact: true })).toBeVisible();
  expect(queries).toEqual([]);
});

test('in opt-in mode no tile is fetched until the visitor asks for the map', async ({ page, visit }) => {
  await visit(pageWith(inlineMap()), { config: { consent: 'opt-in' } });
  await expect(page.getByRole('button', { name: 'Load OpenStreetMap' })).toBeVisible();
  await page.getByRole('link', { name: 'Open in Google Maps' }).click({ trial: true });
  expect(tiles).toEqual([]);
  await page.getByRole('button', { name: 'Load OpenStreetMap' }).click();
  await expect(pinOf(page)).toBeVisible();
});

test('a map by address asks once for two maps', async ({ page, visit, standIn }) => {
  const { url, queries } = await geocoderStandIn(standIn, () => [200, [nominatimEntry('Elm', 48.1, 11.5)]]);
  const map = inlineMap('data-lat="" data-lng="" data-address="1 Elm St &amp; Co"');
  await visit(pageWith(map + map), { config: { geocoder: { provider: 'openstreetmap', url } } });
  await expect(tileAt(page, 48.1, 11.5, 14)).toHaveCount(2);
  expect(queries.map(({ q }) => q)).toEqual(['1 Elm St & Co']);
});

test.describe('leaves the address as text with a link, and one log line,', () => {
  async function expectFallback(page, logs, cause, query) {
    await expect.poll(() => logs).toEqual([expect.stringMatching(cause)]);
    await expect(page.getByText('1 Elm St', { exact: false }).first()).toBeVisible();
    const link = page.getByRole('link', { name: 'Open in Google Maps' });
    await expect(link).toHaveAttribute('href', `https://www.google.com/maps/search/?api=1&query=${query}`);
    await link.click({ trial: true });
  }

  for (const [name, reply, cause] of [
    ['is over quota', [402, { status: { code: 402 }, results: [] }], /over its quota \(status 402\)/],
    ['is malformed', [200, '<html>'], /malformed/],
    ['finds nothing', [200, { status: { code: 200 }, results: [] }], /no results/],
    ['is slow', undefined, /did not answer in time/],
  ]) {
    test(`when the geocoder ${name}`, async ({ page, visit, standIn, logs }) => {
      await page.clock.install();
      const { url, queries } = await geocoderStandIn(standIn, () => reply);
      await visit(pageWith(inlineMap('data-address="1 Elm St"')), {
        config: { geocoder: { provider: 'opencage', url } },
      });
      await expect.poll(() => queries.length).toBe(1);
      if (!reply) await page.clock.runFor(8000);
      await expectFallback(page, logs, cause, '1+Elm+St');
    });
  }

  test('when no geocoder is set', async ({ page, visit, logs }) => {
    const commonProps = { 'common.geocodeProvider': 'openstreetmap' };
    await visit(pageWith(inlineMap('data-address="1 Elm St"'), { commonProps }));
    await expectFallback(page, logs, /needs the "geocoder" setting/, '1+Elm+St');
  });

  test('when the tiles are refused', async ({ page, visit, logs }) => {
    await page.route(/openstreetmap/, (route) => route.fulfill({ status: 429 }));
    await visit(pageWith(inlineMap()));
    await expectFallback(page, logs, /tiles at .* could not be loaded/, '48.1%2C11.5');
  });

  test('while the tiles are slow', async ({ page, visit, logs }) => {
    await page.clock.install();
    const waiting = [];
    await page.route(/openstreetmap/, (route) => waiting.push(route));
    await visit(pageWith(SPACE + inlineMap()));
    await page.evaluate(() => scrollTo(0, 3000));
    await expect.poll(() => waiting.length).toBeGreaterThan(0);
    await page.clock.runFor(10_000);
    await expectFallback(page, logs, /did not arrive in time/, '48.1%2C11.5');
    await waiting[0].fallback();
    await expect(pinOf(page)).toBeVisible();
  });
});
