import { listen, test } from '../content/support';
import { FAR_BELOW, publishedPage } from '../support/pages';
import { expect, expectAccessible, expectLog } from '../support/test';
import { ECWID_SCRIPT } from './ecwid-stand-in';

const ECWID = /shop\.test|ecwid\.com/;
const CART = '<div class="dmStoreCart"><span class="cartIcon">Cart</span> <span class="cartItems"></span></div>';
const CATALOGUE = '<div class="dmStore"><p>Mugs, from the server</p></div>';
const SEARCH = '<div class="dmStoreSearch"></div>';
const SITE = {
  parameters: { StoreId: '1003', StorePageAlias: 'store' },
  commonProps: { 'ecommerce.ecwid.script': 'https://shop.test/script.js' },
};

test('one script draws every part once, counts the cart, tells of orders and cleans up', async ({
  page,
  show,
  serveScript,
  logs,
}) => {
  const asked = await serveScript(ECWID, ECWID_SCRIPT);
  await show(`${CART}${SEARCH}${CATALOGUE}${FAR_BELOW}<div class="dmStoreCategories"></div>`, {
    ...SITE,
    html: 'lang="pt-BR"',
  });
  const heard = await listen(page);
  await expect(page.locator('[id^=porchlight-store]')).toHaveText(['SearchWidget', 'ProductBrowser', 'CategoriesV2']);
  await expect(page.getByText('from the server')).toBeHidden();
  await expect(page.locator('.cartItems')).toHaveText('0');
  expect(asked).toEqual(['https://shop.test/script.js?1003&lang=pt']);

  await page.evaluate(() => [1, 2].map(Ecwid.Cart.addProduct));
  await expect(page.locator('.cartItems')).toHaveText('2');
  await expect(page.getByRole('status')).toHaveText('Carrinho: 2');
  await page.getByRole('button', { name: 'Carrinho: 2' }).press('Enter');
  await expectAccessible(page, '#dm');
  await page.evaluate(() => {
    Ecwid.OnPageLoaded.fire({ type: 'ORDER_CONFIRMATION', orderNumber: 7 });
    Ecwid.OnOrderPlaced.fire({ orderNumber: 7 });
    Ecwid.OnOrderPlaced.fire({ orderNumber: 8 });
  });
  expect((await heard()).map(([key, value]) => [key, value.productsQuantity ?? value])).toEqual([
    ['ECOMM_CART_CREATED', 1],
    ['ECOMM_CART_UPDATED', 2],
    ['STORE_ORDER', 7],
    ['STORE_ORDER', 8],
  ]);

  await page.evaluate(() => porchlight.unmount(document.body));
  await expect.poll(() => page.evaluate(() => calls)).toEqual(['draw', 'open cart', 'destroy']);
  await expect(page.getByText('from the server')).toBeVisible();
  await page.evaluate(() => porchlight.mount());
  await expect(page.getByText('ProductBrowser')).toBeVisible();
  expect({ scripts: asked.length, events: (await heard()).length, logs }).toEqual({ scripts: 1, events: 4, logs: [] });
});

test("a cart on another page has its count, and leads to the store's page", async ({ page, visit, serveScript }) => {
  await serveScript(ECWID, ECWID_SCRIPT);
  const head = '<script>sessionStorage.quantity = 3</script>';
  const { url } = await visit({
    'index.html': publishedPage({ ...SITE, content: CART, head }),
    'store.html': publishedPage({ ...SITE, content: CATALOGUE }),
  });
  await page.getByRole('button', { name: 'Cart: 3' }).click();
  await expect(page).toHaveURL(`${url}/store#!/~/cart`);
  await expect(page.getByText('ProductBrowser')).toBeVisible();
});

test("in opt-in mode the catalogue's placeholder lets the whole store load", async ({ page, show, serveScript }) => {
  const asked = await serveScript(ECWID, ECWID_SCRIPT);
  await show(CART + SEARCH + CATALOGUE, { ...SITE, config: { consent: 'opt-in' } });
  const load = page.getByRole('button', { name: 'Load Ecwid' });
  await expect(load).toHaveCount(1);
  expect(asked).toEqual([]);
  await load.press('Enter');
  await expect(page.locator('[id^=porchlight-store]')).toHaveText(['SearchWidget', 'ProductBrowser']);
  await expect(page.locator('.cartItems')).toHaveText('0');
});

test('in opt-in mode the cart leads to the question', async ({ page, show }) => {
  await show(CART + FAR_BELOW + CATALOGUE + FAR_BELOW, { ...SITE, config: { consent: 'opt-in' } });
  await page.getByRole('button', { name: 'Cart' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Load Ecwid' })).toBeInViewport();
});

test('without a catalogue, one answer counts for every part', async ({ page, show, serveScript }) => {
  await serveScript(ECWID, ECWID_SCRIPT);
  await show(`${SEARCH}<div class="dmStoreCategories"></div>`, { ...SITE, config: { consent: 'opt-in' } });
  const load = page.getByRole('button', { name: 'Load Ecwid' });
  await load.first().press('Enter');
  await expect(page.locator('[id^=porchlight-store]')).toHaveText(['SearchWidget', 'CategoriesV2']);
  await expect(load).toHaveCount(0);
});

test("a blocked or malformed script keeps the server's content, and can be tried again", async ({
  page,
  show,
  serveScript,
  logs,
}) => {
  const retry = page.getByRole('button', { name: 'Try again' });
  await page.clock.install();
  await serveScript(ECWID);
  await show(CATALOGUE, SITE);
  await expect(page.getByRole('status')).toContainText('The shop cannot be shown just now.');
  await expect(page.getByText('from the server')).toBeVisible();
  await expectLog(logs, /Ecwid did not load: Loading script/);

  await serveScript(ECWID, 'window.wrongScript = true');
  await retry.click();
  await page.waitForFunction(() => window.wrongScript);
  await page.clock.runFor(6000);
  await expectLog(logs, /did not define Ecwid/);

  await serveScript(ECWID, ECWID_SCRIPT);
  await retry.click();
  await expect(page.getByText('ProductBrowser')).toBeVisible();
  await expect(page.getByRole('status')).toHaveCount(0);
});

test('a slow store says so, and still shows when it comes', async ({ page, show, logs }) => {
  await page.clock.install();
  const waiting = [];
  await page.route(ECWID, (route) => waiting.push(route));
  // Added afterwards, since a script on its way would hold up the page's load event.
  await show('', SITE);
  await page.evaluate((markup) => {
    document.body.insertAdjacentHTML('afterbegin', markup);
    porchlight.mount();
  }, CATALOGUE);
  await expect.poll(() => waiting.length).toBe(1);
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('status')).toHaveText('The shop is taking a long time to load.');
  await expectLog(logs, /Ecwid has not answered/);
  await waiting[0].fulfill({ contentType: 'text/javascript', body: ECWID_SCRIPT });
  await expect(page.getByText('ProductBrowser')).toBeVisible();
  await expect(page.getByRole('status')).toHaveCount(0);
});

test('a site with no store id contacts nobody, and the editor does not follow the cart', async ({
  page,
  show,
  serveScript,
  logs,
}) => {
  const asked = await serveScript(ECWID, ECWID_SCRIPT);
  const { url } = await show(CART + CATALOGUE, { parameters: { StoreId: 'null', isInEditor: true } });
  await expectLog(logs, /Parameters.StoreId is not set/);
  await page.getByRole('button', { name: 'Cart' }).click();
  expect({ asked, url: await page.evaluate(() => location.href) }).toEqual({ asked: [], url: `${url}/` });
});
