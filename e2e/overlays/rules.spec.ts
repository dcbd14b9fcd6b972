import { publishedPage, toBase64Json } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, test } from '../support/test';
import { offerPage, pageWithPopup } from './popup-pages';

const MINUTE = 60_000;
const ruleOf = (settings, rest = {}) => ({
  ruleId: '7',
  ruleType: 'bfs',
  settings: toBase64Json(settings),
  duration: null,
  ...rest,
});
const cookiesOf = async (page) =>
  Object.fromEntries((await page.context().cookies()).map(({ name, value }) => [name, value]));
const barOf = (page) => page.locator('#d-notification-bar');

test('a popup rule waits, shows, reports and then rests for half an hour', async ({ page, visit }) => {
  await page.clock.install();
  const script = `insiteScripts.popup(${JSON.stringify(ruleOf({ popupName: 'offer', delay: '600' }))})`;
  const rulesLoaded = page.waitForResponse(chunkUrl('rules'));
  await visit({ 'index.html': pageWithPopup({ script }), 'offer/index.html': offerPage('<a href="#">Claim</a>') });
  await rulesLoaded;
  await page.evaluate((rule) => insiteScripts.message(rule), ruleOf({ body: 'Before' }, { ruleId: '8' }));
  await expect(barOf(page)).toContainText('Before');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.clock.fastForward(10 * MINUTE);
  await page.getByRole('dialog').getByText('Claim').click();
  const rule = { ruleId: '7', ruleType: 'bfs' };
  expect(await page.evaluate(() => heard.slice(1))).toEqual([
    ['SHOW_POPUP', 'offer'],
    ['PERSONALIZATION_RULE_IMPRESSION', rule],
    ['PERSONALIZATION_RULE_LINK_CLICK', rule],
  ]);
  const { expires } = (await page.context().cookies()).find(({ name }) => name === '_dm_rule_7');
  expect(Math.round((expires * 1000 - Date.now()) / (10 * MINUTE))).toBe(3);

  await page.reload();
  const shows = (rest) =>
    page.evaluate(
      (given) => insiteScripts.popup(given).then(() => document.body.matches('.popupOpen')),
      ruleOf({ popupName: 'offer', delay: '' }, rest),
    );
  expect(await shows()).toBe(false);
  expect(await shows({ isForced: true })).toBe(true);
});

test('a message rule shows its text at the top for its duration, and a bad rule is named', async ({
  page,
  visit,
  logs,
}) => {
  await page.clock.install();
  await visit(pageWithPopup());
  const settings = { body: encodeURIComponent('<b>Café</b> 10% off'), background: encodeURIComponent('#00005a') };
  await page.evaluate((rule) => insiteScripts.message(rule), ruleOf(settings, { duration: 600 }));
  await expect(page.locator('.showing-message--top.showing-message--shown .notification-message')).toHaveText(
    'Café 10% off',
  );
  await expect(barOf(page)).toHaveCSS('background-color', 'rgb(0, 0, 90)');
  await page.clock.fastForward(10 * MINUTE);
  await expect(barOf(page)).toHaveCount(0);

  await page.evaluate(() => void insiteScripts.popup({ ruleId: 9, settings: '!' }));
  await expect.poll(() => logs).toEqual([expect.stringContaining('rule 9 are not base64 of JSON')]);
});

test('a call whose code does not arrive fails, and the next one tries again', async ({ page, visit, logs }) => {
  await visit(pageWithPopup());
  await page.route(chunkUrl('rules'), (route) => route.abort());
  const call = () =>
    page.evaluate((rule) => insiteScripts.message(rule).catch(({ message }) => message), ruleOf({ body: 'Hello' }));
  expect(await call()).toContain('Loading chunk rules failed');
  await page.unrouteAll();
  await call();
  await expect(barOf(page)).toContainText('Hello');
  expect(logs).toHaveLength(1);
});

test('the visit cookies count a return after half an hour as a new visit', async ({ page, visit }) => {
  await visit(publishedPage());
  const start = Date.now();
  const viewAt = async (minutes) => {
    await page.clock.setFixedTime(start + minutes * MINUTE);
    await page.evaluate(() => setSmartSiteCookiesInternal('now', 'before', 'visits', 'lastVisit'));
    const { now, before, visits, lastVisit } = await cookiesOf(page);
    return [Number(visits), ...[now, before, lastVisit].map((time) => (time - start) / MINUTE)];
  };
  expect(await viewAt(0)).toEqual([1, 0, 0, 0]);
  expect(await viewAt(20)).toEqual([1, 20, 0, 0]);
  expect(await viewAt(51)).toEqual([2, 51, 20, 20]);
});

test('the cookie notice shows once, never in preview, and always when asked for', async ({ page, visit }) => {
  const parameters = { showCookieNotification: true, cookiesNotificationMarkup: '<p>We use cookies</p>' };
  const { url } = await visit(publishedPage({ parameters }), { path: '/?preview=true' });
  async function expectNoNotice() {
    // The call resolves once the notice has had its turn.
    await page.evaluate(() => porchlight.calls.make('showCookieNotification'));
    await afterNextPaint(page);
    await expect(barOf(page)).toHaveCount(0);
  }
  await expectNoNotice();
  await page.goto(url);
  await expect(page.locator('.showing-message--bottom #d-notification-bar')).toContainText('We use cookies');
  expect(await page.evaluate(() => localStorage.cookieNotificationHasBeenSeen)).toBe('true');
  await page.reload();
  await expectNoNotice();
  await page.goto(`${url}/?showCookieNotification=true`);
  await expect(barOf(page)).toContainText('We use cookies');
});

test('cookieNotificationLanguage picks a translation of the notice, if there is one', async ({ page, visit }) => {
  const { url } = await visit(publishedPage({ parameters: { cookiesNotificationMarkup: 'We use cookies' } }), {
    config: { strings: { de: { 'consent.notice': 'Wir verwenden <b>Cookies</b>' } } },
    path: '/?showCookieNotification=true&cookieNotificationLanguage=de-AT',
  });
  await expect(barOf(page).locator('[lang=de]')).toHaveText('Wir verwenden Cookies');
  await page.goto(`${url}/?showCookieNotification=true&cookieNotificationLanguage=fr`);
  await expect(barOf(page)).toContainText('We use cookies');
});
