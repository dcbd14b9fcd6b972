import { readFileSync } from 'node:fs';
import { drawerMarkup, publishedPage } from '../support/pages';
import { chunkUrl, expect, expectAccessible, holdRequests, PHONE, test } from '../support/test';
import { offerPage, pageWithPopup, popupLink } from './popup-pages';

const dialogOf = (page) => page.locator('#dmPopup[role=dialog]');
const openOffer = (page) => page.getByRole('link', { name: 'offer' }).click();
const site = (home = {}, offer = offerPage()) => ({ 'index.html': pageWithPopup(home), 'offer/index.html': offer });
const open = (page, options) => page.evaluate((given) => porchlight.open('popup', given).then(Boolean), options);

test("a link opens a real dialog in the owner's design, and every way out works", async ({ page, visit, logs }) => {
  const design = {
    width: '500.5',
    height: '300',
    overlayColor: 'rgba(0, 0, 90, 0.4)',
    borderRadius: '5',
    animation: 'fadeIn',
  };
  const offer = offerPage(
    `<h2>Ten percent off</h2><p><a href="" link_type="close_popup">No thanks</a></p><p><a href="/#team">Team</a></p>`,
  );
  await visit(site({ design }, offer));
  const [link, dialog] = [
    page.getByRole('link', { name: 'offer' }),
    page.getByRole('dialog', { name: 'Spring offer' }),
  ];
  await link.press('Enter');
  await expect(dialog).toContainText('Ten percent off');
  await expect(dialog).not.toContainText('Site header');
  await expect(dialog).toBeFocused();
  await expect(dialog).toHaveClass(/dmPopupPage.*animated fadeIn/);
  await expect(dialog).toHaveCSS('border-radius', '5px');
  await expect(page.locator('#dmPopupMask')).toHaveCSS('background-color', design.overlayColor);
  expect(await dialog.boundingBox()).toMatchObject({ width: 500.5, height: 300, y: 210 });
  await expect(page.locator('[inert] a[href="/behind"]')).toBeAttached();
  await expect(dialog).toHaveCSS('opacity', '1');
  await expectAccessible(page, '#dmPopup');
  for (const name of ['×', 'No thanks', 'Team', '×']) {
    await page.keyboard.press('Tab');
    await expect(page.locator(':focus')).toHaveText(name);
  }
  expect(await page.evaluate(() => heard)).toEqual([['SHOW_POPUP', 'offer']]);

  await dialog.getByRole('heading').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog, 'a selection dragged onto the mask').toBeVisible();

  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.getByRole('button', { name: 'Close' }).click(),
    () => page.mouse.click(5, 500),
    () => page.getByText('No thanks').click(),
    () => page.evaluate(() => dmHidePopup()),
  ]) {
    await leave();
    await expect(dialog).toHaveCount(0);
    await expect(link).toBeFocused();
    await expect(page.locator('.popupOpen,[inert]')).toHaveCount(0);
    await link.click();
    await expect(dialog).toContainText('Ten percent off');
  }
  await dialog.getByText('Team').click();
  await expect(page.locator('#team')).toBeInViewport();
  await expect(dialog).toHaveCount(0);
  expect(logs).toEqual([]);
});

test("an export's popup brings its styles, scripts and widgets, keeps them to itself and takes them away", async ({
  page,
  visit,
}) => {
  const offer = offerPage(
    `<link rel="stylesheet" href="style.css"><h2 class="probe">Ten percent off</h2><img src="pot.svg" alt="Pot"><script>window.ran = true</script>`,
    { bodyEnd: `<script>window.customWidgetsFunctions = {}; customWidgetsFunctions['inner~1'] = () => {};</script>` },
  );
  const script = `window.customWidgetsFunctions = { 'outer~1': () => {} }; window.life = [];
    porchlight.defineWidget({ name: 'probe', selector: '.probe', when: 'ready', mount(_, { signal }) {
      life.push('mount'); signal.addEventListener('abort', () => life.push('unmount')); } });`;
  await visit({
    ...site({ script }, offer),
    'offer/style.css':
      '@media screen { #dm h2, #dm h2::after { color: rgb(200, 0, 0) } } #dm .dmPopupInner { margin: 0 !important }',
    'offer/pot.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>',
  });
  const state = () =>
    page.evaluate(() => [
      life,
      Object.keys(customWidgetsFunctions),
      [...document.styleSheets].filter(({ href }) => href).length,
    ]);
  await openOffer(page);
  await expect(page.locator('.probe')).toHaveCSS('color', 'rgb(200, 0, 0)');
  await expect(page.locator('#team')).toHaveCSS('color', 'rgb(0, 0, 0)');
  expect(await dialogOf(page).boundingBox()).toMatchObject({ x: 290, y: 160 });
  await expect(page.getByAltText('Pot')).toHaveJSProperty('naturalWidth', 20);
  await expect.poll(state).toEqual([['mount'], ['outer~1', 'inner~1'], 1]);
  expect(await page.evaluate(() => ran)).toBe(true);
  await page.keyboard.press('Escape');
  expect(await state()).toEqual([['mount', 'unmount'], ['outer~1'], 0]);
});

test("a platform's JSON reply is read in full", async ({ page, host, standIn }) => {
  const cdn = await host({ 'index.html': '<p>' });
  const styleFields = ['css', 'devicecss', 'customwidgetcss', 'additionalWidgetCss', 'pageFontSizeStyle', 'flexstyles'];
  const rule = (name) => `.${name}{color:rgb(1, 2, 3)}`;
  const reply = {
    ...Object.fromEntries(styleFields.map((name) => [name, rule(name)])),
    pageFontSizeStyle: `<style>${rule('pageFontSizeStyle')}</style>`,
    flexstyles: [rule('flexstyles')],
    content: `<p>Outside</p><div class="dmRespRowsWrapper">${styleFields.map((name) => `<p class="${name}">x</p>`).join('')}${popupLink('next', '')}</div>`,
    customwidgetjs: `customWidgetsFunctions['w~1'] = () => 'made';`,
    customwidgetstrings: { w: { hello: 'Hola' } },
    popups: [{ name: 'next', title: 'Next', url: '/second' }],
  };
  const html = pageWithPopup({
    head: `<script>${readFileSync('dist/browser/head.js', 'utf8')}</script><script src="${cdn.url}/_porchlight/porchlight.js"></script>`,
  });
  const asked = [];
  const url = await standIn((request, response) => {
    if (!request.url.includes('dm_ajaxCall')) return response.setHeader('content-type', 'text/html').end(html);
    asked.push(request.url);
    response.end(JSON.stringify(request.url.startsWith('/second') ? { content: 'The second' } : reply));
  });
  await page.goto(`${url}/?dm_device=tablet&other=1`);
  await openOffer(page);
  for (const name of styleFields) await expect(page.locator(`.${name}`)).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.getByText('Outside')).toHaveCount(0);
  expect(await page.evaluate(() => [customWidgetsFunctions['w~1'](), customWidgetsStrings.w.hello])).toEqual([
    'made',
    'Hola',
  ]);

  await page.getByRole('link', { name: 'next' }).click();
  await expect(page.getByRole('dialog', { name: 'Next' })).toContainText('The second');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'offer' })).toBeFocused();
  expect(asked).toEqual([
    '/site/abc/offer?preview=true&dm_ajaxCall=true&dm_device=tablet',
    '/second?dm_ajaxCall=true&dm_device=tablet',
  ]);
});

test('sizes, external apps, borrowed nodes, attributes and callbacks', async ({ page, visit, logs }) => {
  await visit({ ...site({ content: '<div id="home"><p id="coupon">Coupon</p></div>' }), 'app.html': '<p>Booking</p>' });
  for (const [options, width, height] of [
    [{ name: 'offer' }, 700, 400],
    [{ url: '/offer/', width: 0.5, height: '0.25' }, 640, 180],
    [{ content: '#coupon', width: 5000, height: 5000 }, 1260, 700],
    [{ externalApp: '/app.html' }, 940, 500],
  ]) {
    expect(await open(page, options)).toBe(true);
    expect(await dialogOf(page).boundingBox()).toMatchObject({ width, height });
  }
  await expect(page.frameLocator('#dmPopup iframe').getByText('Booking')).toBeVisible();
  await expect(page.locator('#home > #coupon')).toBeAttached();

  const calls = await page.evaluate(async () => {
    const seen = [];
    await porchlight.open('popup', {
      content: document.querySelector('#coupon'),
      additionalAttributes: [{ name: 'data-kind', value: 'coupon' }],
      onOpen: (dialog) => seen.push(dialog.dataset.kind),
      onClose: () => seen.push('closed'),
    });
    dmHidePopup();
    return seen;
  });
  expect(calls).toEqual(['coupon', 'closed']);
  expect(logs).toEqual([]);
});

test('a popup with nothing to show closes, and the log says why', async ({ page, visit, standIn, logs }) => {
  await visit({
    ...site({ content: popupLink('gone') }, offerPage(' ')),
    'fallback/index.html': publishedPage({ content: 'Home' }),
  });
  await page.getByRole('link', { name: 'gone' }).click();
  await expect.poll(() => logs).toEqual([expect.stringContaining('could not show gone: status 404')]);
  for (const [options, cause] of [
    [{ name: 'offer' }, 'no content'],
    [{ name: 'fallback' }, 'the home page came instead'],
    [{ content: '#nothing' }, '#nothing: the element to show is missing'],
    [{ url: await standIn((_, response) => response.end('Foreign')) }, 'not on this site'],
    [{ externalApp: 'javascript:void 0' }, 'not a web address'],
  ]) {
    expect(await open(page, options)).toBe(false);
    await expect.poll(() => logs.at(-1)).toContain(cause);
  }
  await expect(page.locator('.porchlight-popup,.popupOpen')).toHaveCount(0);
});

test('a slow popup is busy at once, and gives up after 30 seconds', async ({ page, visit, logs }) => {
  await page.clock.install();
  await visit(site());
  await holdRequests(page, /dm_ajaxCall/);
  await Promise.all([page.waitForRequest(/dm_ajaxCall/), openOffer(page)]);
  await page.clock.fastForward(20_000);
  await expect(dialogOf(page)).toHaveAttribute('aria-busy', 'true');
  await page.clock.fastForward(10_000);
  await expect(dialogOf(page)).toHaveCount(0);
  await expect.poll(() => logs).toEqual([expect.stringContaining('offer: timeout')]);
});

test('the editor opens no popups, and a link leads to its page when the code is lost', async ({ page, visit }) => {
  const { url } = await visit(site(), { path: '/?nee=true' });
  expect(await open(page, { name: 'offer' })).toBe(false);
  await page.goto(`${url}/?nee=true&three_screens_preview=true`);
  expect(await open(page, { name: 'offer' })).toBe(true);
  await page.route(chunkUrl('popup'), (route) => route.abort());
  await page.goto(url);
  await openOffer(page);
  await expect(page).toHaveURL(/\/offer\/$/);
});

test('under a sub-path, a popup without a link is found from siteRoot', async ({ page, visit }) => {
  await visit(
    { 'shop/about/index.html': pageWithPopup(), 'shop/offer/index.html': offerPage() },
    { path: '/shop/about/' },
  );
  await page.evaluate(() => Object.assign(porchlight.settings, { siteRoot: '../' }));
  await open(page, { name: 'offer' });
  await expect(dialogOf(page)).toContainText('Ten percent off');
});

test('a captcha challenge stays usable above a popup', async ({ page, visit }) => {
  await visit({
    ...site(),
    'recaptcha/api2/bframe.html': '<button onclick="this.textContent = `Solved`">Verify</button>',
  });
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<div style="position:fixed;top:200px;left:400px;z-index:2000000000"><iframe src="/recaptcha/api2/bframe.html"></iframe></div>',
    ),
  );
  await open(page, { name: 'offer' });
  await expect(page.locator('[inert] a[href="/behind"]')).toBeAttached();
  await page.frameLocator('iframe').getByText('Verify').click();
  await expect(page.frameLocator('iframe').getByText('Solved')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a popup opens from a drawer that has pushed the page aside, and fits the screen', async ({ page, visit }) => {
    const shell = drawerMarkup({ inside: popupLink('offer') });
    await visit(site({ shell, content: '', head: '<style>#dmFirstContainer{transform:translateX(200px)}</style>' }));
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('link', { name: 'offer' }).tap();
    await expect(dialogOf(page)).toContainText('Ten percent off');
    expect(await dialogOf(page).boundingBox()).toMatchObject({ x: 10, width: 370 });
    await dialogOf(page).getByRole('button', { name: 'Close' }).tap();
    await expect(dialogOf(page)).toHaveCount(0);
  });
});
