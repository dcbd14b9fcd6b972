import { expect, expectAccessible, test } from '../support/test';
import { MARKUP, recordCalls, STATIC, shopSite, staticCopy, withSettings } from './sites';

const rows = (page) => page.locator('[data-repeater-container] li');
const refreshes = (calls) => calls.filter(({ call }) => call.includes('jsp'));
const IDENTITY = { siteAlias: 'test-site', pageAlias: 'home', elementId: '101', dm_device: 'desktop' };

const askEverything = () =>
  Promise.all([
    dmAPI.getCollection({ collectionName: 'Pots' }).then((all) => all[0]),
    dmAPI
      .loadCollectionsAPI()
      .then((api) =>
        api.data('Pots').where('Kind', 'eq', 'Mug').orderBy('Price', 'desc').select('Name').pageSize(1).get(),
      )
      .then(({ values, page }) => [values, page.totalItems]),
    dmAPI
      .getNavItemsAsync()
      .then((items) => items.map(({ alias, visible, subNav }) => [alias, visible, subNav.length])),
    porchlight.calls.make('loadContentLibrary'),
  ]);

const ANSWERS = [
  { data: { Name: 'Ash', Kind: 'Mug', Price: '9,5' }, parsed: { Price: 9.5 } },
  [[{ data: { Name: 'Damson' } }], 3],
  [
    ['home', true, 1],
    ['secret', false, 0],
  ],
  { business_data: { name: 'Pottery' } },
];

test("the script API makes the platform's calls, and a collection is fetched once", async ({ page, visit }) => {
  const calls = await recordCalls(page);
  await withSettings(page, { exported: false });
  await visit(shopSite());
  await page.getByLabel('Mug').waitFor();
  expect(await page.evaluate(askEverything)).toEqual(ANSWERS);
  expect(calls.map(({ call }) => call).sort()).toEqual([
    'GET /_dm/s/rt/actions/sites/test-site/collections/Pots',
    'GET /_dm/s/rt/actions/sites/test-site/contentLibrary',
    'GET /_dm/s/rt/api/public/rt/site/test-site/getNavItems?lang=en',
    'GET /rts/collections/public/client/api.js',
    'GET /rts/collections/public/client/resources',
    'GET /rts/collections/public/test-site/runtime/collection/Pots/data?page={"pageSize":1,"pageNumber":0}&filters={"field":"Kind","operator":"EQ","value":"Mug"}&sortBy={"field":"Price","direction":"desc"}&fields=Name',
  ]);
});

test('a failed collection rejects once and is then empty; other failures give null', async ({ page, visit }) => {
  await withSettings(page, { exported: false });
  await page.route(/collections\/Gone|resources$|contentLibrary/, (route) => route.fulfill({ status: 404 }));
  await visit(shopSite());
  const outcomes = await page.evaluate(async () => {
    const get = (collectionName) => dmAPI.getCollection({ collectionName }).catch(({ message }) => message);
    const library = await porchlight.calls.make('loadContentLibrary');
    return [
      await get('Gone'),
      await get('Gone'),
      await get('Unknown'),
      await get(),
      await dmAPI.loadCollectionsAPI(),
      library,
    ];
  });
  expect(outcomes).toEqual([
    'Site or collection not found',
    [],
    [],
    'getCollection needs a collectionName',
    null,
    null,
  ]);
});

for (const renderer of ['react', 'lite']) {
  test(`filters refresh the list 600 ms after the last change (${renderer})`, async ({ page, visit }) => {
    const calls = await recordCalls(page);
    await page.clock.install({ time: 0 });
    await visit(shopSite(), { config: { renderer } });
    await page.getByLabel('Mug').waitFor();
    await page.clock.pauseAt(600_000);
    await page.getByLabel('Mug').check();
    await page.clock.runFor(599);
    await page.getByLabel('Sort by').selectOption('Dearest');
    await page.getByLabel('From').pressSequentially('9.75');
    await page.clock.runFor(599);
    await expect(page.locator('[aria-busy]')).toHaveCount(0);
    await page.clock.resume();
    await expect(rows(page)).toHaveText(['Damson', 'Cedar']);
    await expect(page.getByLabel('From')).toBeFocused();
    await expect(page.getByText('Results: 2')).toBeAttached();
    const dataQuery = JSON.stringify({
      sort: { fieldIdentifier: 'template#Price', direction: 'desc' },
      filters: [
        { fieldIdentifier: 'template#Kind', filterType: 'ONE_OF', value: ['Mug'] },
        { fieldIdentifier: 'template#Price', filterType: 'BTWN', value: [9.75, null] },
      ],
    });
    expect(refreshes(calls)).toEqual([
      { call: 'POST /_dm/s/rt/scripts/ajax_widj_refresh.jsp', body: { ...IDENTITY, dataQuery } },
    ]);

    await page.getByLabel('Search').fill('nothing');
    await expect(page.getByText('Nothing matches.')).toBeVisible();
    await page.getByRole('button', { name: 'Clear' }).click();
    await expect(rows(page)).toHaveText(['Ash', 'Birch']);
    await expect(page.getByLabel('From')).toHaveValue('');
    await expect(page.getByText('Nothing matches.')).toHaveCount(0);
    await expectAccessible(page, '#dm_content');
  });
}

test('pages turn, values stay text, and the newest reply wins', async ({ page, visit }) => {
  const held = [];
  await page.route('**/*.jsp', (route) => (held.push(route) === 1 ? undefined : route.continue()));
  await visit(shopSite());
  await page.getByLabel('Page 2').click();
  await expect.poll(() => held.length).toBe(1);
  const dropped = page.waitForEvent('requestfailed');
  await page.getByLabel('Page 3').press('Enter');
  await expect(rows(page)).toHaveText([MARKUP]);
  expect(await dropped).toBe(held[0].request());
  await expect(page.getByLabel('Page 3')).toHaveAttribute('aria-current', 'page');
  await expect(page.locator('[id="101"]')).toBeFocused();
});

test('after a failed filter request, a page link tries the filter again', async ({ page, visit }) => {
  await page.route('**/*.jsp', (route) => route.fulfill({ status: 400 }), { times: 1 });
  await visit(shopSite());
  await page.getByLabel('Bowl').check();
  await expect(page.getByRole('alert')).toContainText('could not be updated');
  await page.getByLabel('Page 2').click();
  await expect(rows(page)).toHaveText(['Birch']);
  await expect(page.getByText('Page 1 of 1')).toBeAttached();
});

test('a search looks through what the rows show', async ({ page, visit }) => {
  await visit(shopSite({ template: '<template data-row><li title="{{Kind}}">{{Name}} at {{Price}}</li></template>' }));
  await page.getByLabel('Search').fill('9,5 ash');
  await expect(rows(page)).toHaveText(['Ash at 9,5']);
  await page.getByLabel('Search').fill('mug');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
});

test('show more grows the list until it is whole', async ({ page, visit }) => {
  await visit(shopSite({ after: '<a class="show-more-link">Show more</a>' }));
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(page.getByText('Cedar')).toBeFocused();
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows(page)).toHaveCount(5);
  await expect(page.getByText('Show more')).toBeHidden();
});

test('an extension is replaced; with no template, or a home page for a reply, it is kept', async ({ page, visit }) => {
  const calls = await recordCalls(page);
  const isReplaced = () =>
    page.evaluate(async () => {
      const before = document.getElementById('101');
      await (await porchlight.load('collections')).refreshExtension(before);
      return !before.isConnected;
    });
  await visit(shopSite());
  expect(await isReplaced()).toBe(true);
  expect(refreshes(calls)).toEqual([
    { call: 'POST /_dm/s/rt/scripts/ajax_ext.jsp', body: { ...IDENTITY, extId: 'e1' } },
  ]);

  await visit(shopSite({ template: '' }));
  expect(await isReplaced()).toBe(false);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.route('**/*.jsp', (route) => route.fulfill({ body: '<!doctype html><p>Home' }));
  expect(await isReplaced()).toBe(false);
  await expect(page.getByRole('alert')).toContainText('could not be updated');
  await expect(rows(page)).toHaveText(['Ash', 'Birch']);
});

test('a static copy gives the same answers from its files', async ({ page, visit }) => {
  const calls = await recordCalls(page);
  await withSettings(page, STATIC);
  await visit(await staticCopy(shopSite()), { path: '/copy/' });
  expect(await page.evaluate(askEverything)).toEqual(ANSWERS);
  await page.getByLabel('Mug').check();
  await expect(rows(page)).toHaveText(['Ash', 'Cedar']);
  await page.getByLabel('Page 2').click();
  await expect(rows(page)).toHaveText(['Damson']);
  expect(calls).toEqual([]);
});
