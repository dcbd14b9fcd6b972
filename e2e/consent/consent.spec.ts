import { offerPage, pageWithPopup, popupLink } from '../overlays/popup-pages';
import { publishedPage, toBase64Json } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, pressButton, test } from '../support/test';
import { OPT_IN, standInForThirdParties } from './third-parties';

const bannerOf = (page) => page.getByRole('region', { name: 'Cookies' });
const consentCommands = (page) =>
  page.evaluate(() =>
    dataLayer.map((entry) =>
      [...entry].map((part) => (part.ad_storage ? `${part.analytics_storage} ${part.ad_storage}` : part)).join(' '),
    ),
  );

const loader = (url) =>
  `(function () { var s = document.createElement('script'); s.src = '${url}'; document.head.append(s); })();`;
const VIDEO = '<iframe title="Film" width="480" height="270" src="https://www.youtube.com/embed/x"></iframe>';
const TRACKED_SITE = {
  'index.html': publishedPage({
    parameters: { cookiesNotificationMarkup: '<p>See our <a href="/privacy">policy</a>.</p>' },
    head: `<script src="/Scripts/desktop.js"></script><script async src="https://www.googletagmanager.com/gtag/js"></script>
      <script>window.dataLayer = window.dataLayer || []; function gtag() { dataLayer.push(arguments); } gtag('config', 'G-1');</script>`,
    content: `${VIDEO}<div data-element-type="html"><script src="https://booking.test/embed.js"></script>
      <script>document.querySelector('output').append('Booking ' + window['booking.test'])</script><output></output></div>`,
    bodyEnd: `<img alt="" src="https://www.facebook.com/tr?id=1"><script>${loader('https://static.hotjar.com/h.js')} document.cookie = '_hjId=1';</script>
      <script>dmAPI.loadScript('https://library.test/a.js'); dmAPI.loadScript('/own.js'); setSmartSiteCookiesInternal('dm_this_page_view', 'dm_last_page_view', 'dm_total_visits', 'dm_last_visit');</script>`,
  }),
  'Scripts/desktop.js': `window.started = true;\n${loader('https://connect.facebook.net/fbevents.js')}`,
  'own.js': 'document.title = "Own script ran"',
};
const THIRD_PARTIES = [
  'booking.test',
  'connect.facebook.net',
  'library.test',
  'static.hotjar.com',
  'www.facebook.com',
  'www.googletagmanager.com',
  'www.youtube.com',
];

test('no other origin is contacted before consent, or after it is withdrawn', async ({ page, visit, logs }) => {
  const asked = await standInForThirdParties(page);
  await visit(TRACKED_SITE, { config: OPT_IN });
  async function expectNothingShared() {
    await expect(page.locator('.porchlight-placeholder button')).toHaveText(['Load YouTube', 'Load booking.test']);
    await expect(page).toHaveTitle('Own script ran');
    await page.waitForLoadState('networkidle');
    expect({ asked, cookies: await page.context().cookies() }).toEqual({ asked: [], cookies: [] });
  }
  await expect(bannerOf(page)).toContainText('See our policy');
  await expectNothingShared();
  expect(await page.evaluate(() => started)).toBe(true);
  await expectAccessible(page);

  await pressButton(page, 'Accept');
  await expect.poll(() => [...asked].sort()).toEqual(THIRD_PARTIES);
  await expect(page.locator('output')).toHaveText('Booking ran');
  await expect(page.getByTitle('Film')).toBeVisible();
  await expect(page.locator('.porchlight-consent')).toHaveCount(0);
  expect(await consentCommands(page)).toEqual([
    'consent default denied denied',
    'consent update granted granted',
    'config G-1',
  ]);

  asked.length = 0;
  await page.reload();
  await expect.poll(() => [...asked].sort()).toEqual(THIRD_PARTIES);
  expect((await page.context().cookies()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['_hjId', 'dm_total_visits']),
  );
  await expect(bannerOf(page)).toHaveCount(0);

  asked.length = 0;
  await pressButton(page, 'Cookie settings');
  await expect(bannerOf(page)).toBeFocused();
  await pressButton(page, 'Refuse');
  await expectNothingShared();
  await expect(bannerOf(page)).toHaveCount(0);
  expect(logs).toEqual([]);
});

test('a placeholder loads its own third party and no other, without moving the page', async ({ page, visit }) => {
  const asked = await standInForThirdParties(page);
  await visit(TRACKED_SITE, { config: OPT_IN });
  await pressButton(page, 'Refuse');
  const box = await page.locator('.porchlight-placeholder').first().boundingBox();
  await pressButton(page, 'Load YouTube');
  await expect(page.frameLocator('iframe').getByText('www.youtube.com')).toBeVisible();
  expect(await page.getByTitle('Film').boundingBox()).toEqual(box);
  await expect(page.getByTitle('Film')).toBeFocused();
  await pressButton(page, 'Load booking.test');
  await expect(page.locator('output')).toHaveText('Booking ran');
  expect(asked).toEqual(['www.youtube.com', 'booking.test']);
});

test("placeholders work in a popup, and leave with a widget's signal", async ({ page, visit }) => {
  const asked = await standInForThirdParties(page);
  const content = `${popupLink('offer')}<div id="map" style="height:200px"></div>`;
  await visit({ 'index.html': pageWithPopup({ content }), 'offer/index.html': offerPage(VIDEO) }, { config: OPT_IN });
  await page.evaluate(() => {
    window.life = new AbortController();
    porchlight.consent.whenGranted(life.signal, { service: '<Maps>', element: document.querySelector('#map') });
  });
  await expect(page.locator('#map button')).toHaveText('Load <Maps>');
  expect((await page.locator('#map .porchlight-placeholder').boundingBox()).height).toBe(200);
  await page.evaluate(() => life.abort());
  await expect(page.locator('#map')).toBeEmpty();

  await page.getByRole('link', { name: 'offer' }).click();
  await expect(page.getByRole('dialog').getByText('Load YouTube')).toBeVisible();
  expect(asked).toEqual([]);
  await pressButton(page, 'Load YouTube');
  await expect.poll(() => asked).toEqual(['www.youtube.com']);
});

test('Global Privacy Control is taken as a refusal, and advertising stays denied after an Accept', async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }));
  const content = `${VIDEO}<a href="#cookie-settings">Privacy choices</a>`;
  const asked = await standInForThirdParties(page);
  await visit(publishedPage({ content }), { config: OPT_IN });
  await expect(page.getByText('Load YouTube')).toBeVisible();
  await afterNextPaint(page);
  await expect(bannerOf(page).or(page.getByText('Cookie settings'))).toHaveCount(0);
  expect(asked).toEqual([]);
  await page.getByText('Privacy choices').click();
  await pressButton(page, 'Accept');
  await expect(page.getByText('Privacy choices')).toBeFocused();
  expect(await consentCommands(page)).toEqual(['consent default denied denied', 'consent update granted denied']);
});

test('a choice made in one tab holds in the others', async ({ page, visit }) => {
  await standInForThirdParties(page);
  const { url } = await visit(publishedPage({ content: VIDEO }), { config: OPT_IN });
  await expect(bannerOf(page)).toBeVisible();
  const other = await page.context().newPage();
  await other.goto(url);
  await pressButton(other, 'Accept');
  await expect(page.getByTitle('Film')).toHaveAttribute('src', /youtube/);
  await expect(bannerOf(page)).toHaveCount(0);
  await pressButton(other, 'Cookie settings');
  await pressButton(other, 'Refuse');
  await expect(page.getByText('Load YouTube')).toBeVisible();
});

test('video files on another origin wait too, in a background, in the video widget and in pasted code', async ({
  page,
  visit,
}) => {
  const asked = await standInForThirdParties(page);
  const content = `<div data-video-bg="${toBase64Json({ provider: 'cdn' })}" style="height:100px"><div class="videobgwrapper">
      <video class="videobgframe" autoplay muted src="https://backdrop.test/a.mp4"></video></div></div>
    <div class="youtubeExt"><video controls><source src="https://widget.test/a.mp4"></video></div>
    <video controls><source src="https://pasted.test/a.mp4" type="video/mp4"></video>`;
  await visit(publishedPage({ content }), { config: OPT_IN });
  await expect(page.locator('.porchlight-placeholder')).toHaveCount(2);
  await page.waitForLoadState('networkidle');
  expect(asked).toEqual([]);
  await pressButton(page, 'Load pasted.test');
  await expect.poll(() => [...new Set(asked)]).toEqual(['pasted.test']);
  await pressButton(page, 'Accept');
  await page.locator('.videobgwrapper').scrollIntoViewIfNeeded();
  await expect.poll(() => [...new Set(asked)].sort()).toEqual(['backdrop.test', 'pasted.test', 'widget.test']);
});
