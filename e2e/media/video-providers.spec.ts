import { GAP, recordPlayEvents, siteWith, videoRow } from '../support/moving-rows';
import { afterNextPaint, expect, recordRequests, scrollPage, test } from '../support/test';
import { standInForProviders } from './video-providers';

const NO_REFERRER = '<meta name="referrer" content="no-referrer">';
const PROVIDERS = {
  youtube: { query: { mute: '1', controls: '0', loop: '1', playlist: '123' }, error: /error 150/, head: NO_REFERRER },
  vimeo: { query: { background: '1', muted: '1', loop: '1', dnt: '1' }, error: /video is private/, head: NO_REFERRER },
  dailymotion: { query: { video: '123', loop: 'true', scaleMode: 'fill' }, error: /cannot play 123/ },
};

const playerOf = (page) => page.mainFrame().childFrames()[0];
const expectState = (page, state) =>
  expect
    .poll(() =>
      playerOf(page)
        ?.title()
        .catch(() => 'loading'),
    )
    .toBe(state);
const choose = (page, choice) => page.evaluate((value) => porchlight.consent.choose(value), choice);

test.use({ viewport: { width: 400, height: 700 } });
test.beforeEach(({ page }) => standInForProviders(page));

for (const [provider, { query, error, head }] of Object.entries(PROVIDERS)) {
  test(`a ${provider} background covers its row, from consent to failure`, async ({ page, visit, logs }) => {
    const contacts = recordRequests(page, /^https:/);
    const config = { consent: 'opt-in', video: { dailymotionPlayerId: 'x1abc' } };
    const box = page.locator('.videobgframe');
    await visit(siteWith(videoRow({ provider, id: 123, poster: 'poster.jpg', ratio: 0.5 }) + GAP, { head }), {
      config,
    });
    await afterNextPaint(page);
    expect(contacts).toEqual([]);

    await choose(page, 'granted');
    await expectState(page, 'ready');
    expect(Object.fromEntries(new URL(playerOf(page).url()).searchParams)).toMatchObject(query);
    await expect(box).toHaveCSS('opacity', '0');
    await playerOf(page).evaluate('begin()');
    await expect(box).toHaveCSS('opacity', '1');
    expect(await box.boundingBox()).toEqual({ x: -200, y: 0, width: 800, height: 400 });

    await scrollPage(page, 2000);
    await expectState(page, 'paused');
    await scrollPage(page, 0);
    await expectState(page, 'playing');

    // Withdrawing loads the page again.
    await Promise.all([page.waitForEvent('load'), choose(page, 'denied')]);
    await expect(page.locator('iframe')).toHaveCount(0);
    await choose(page, 'granted');
    await expectState(page, 'ready');
    await playerOf(page).evaluate('setTimeout(fail)');
    await expect(page.locator('iframe,#row button')).toHaveCount(0);
    await expect(page.locator('.videobgwrapper')).toHaveCSS('background-image', /poster\.jpg/);
    expect(logs).toEqual([expect.stringMatching(error)]);
  });
}

test('Dailymotion without a player ID names the setting', async ({ visit, logs }) => {
  await visit(siteWith(videoRow({ provider: 'dailymotion', id: 'x1' })));
  await expect.poll(() => logs).toEqual([expect.stringContaining('video.dailymotionPlayerId')]);
});

test("a Dailymotion widget gets the owner's player, or names the setting", async ({ page, visit, logs }) => {
  await page.route('https://www.dailymotion.com/**', (route) => route.abort());
  const site = siteWith(
    '<div class="youtubeExt"><iframe src="https://www.dailymotion.com/embed/video/x7z?loop=true"></iframe></div>',
  );
  await visit(site);
  await expect.poll(() => logs).toEqual([expect.stringContaining('video.dailymotionPlayerId')]);
  await visit(site, { config: { video: { dailymotionPlayerId: 'x1abc' } } });
  await expect(page.locator('iframe')).toHaveAttribute(
    'src',
    'https://geo.dailymotion.com/player/x1abc.html?loop=true&video=x7z',
  );
});

for (const address of ['https://www.youtube.com/embed/abc?rel=0', 'https://player.vimeo.com/video/123']) {
  test(`the widget reports a play at ${new URL(address).host}, once allowed`, async ({ page, visit }) => {
    const widget = `<div class="youtubeExt"><div class="innerYoutubeExt"><iframe src="${address}"></iframe></div></div>`;
    await visit(siteWith(widget, { bodyEnd: recordPlayEvents, head: NO_REFERRER }), { config: { consent: 'opt-in' } });
    const historyLength = await page.evaluate('history.length');
    await expect(page.locator('iframe')).not.toHaveAttribute('src');
    await choose(page, 'granted');
    await expectState(page, 'ready');
    await expect(page.locator('iframe')).toHaveAttribute('title', 'Video');

    await page.evaluate(() => postMessage({ event: 'play', info: { playerState: 1 } }, '*'));
    await afterNextPaint(page);
    expect(await page.evaluate('plays')).toEqual([]);
    await playerOf(page).evaluate('begin()');
    await expect.poll(() => page.evaluate('plays')).toEqual([address]);
    expect(await page.evaluate('history.length')).toBe(historyLength);
  });
}

test("the widget leaves a frame that the site's own consent script holds back", async ({ page, visit, logs }) => {
  await visit(siteWith('<div class="youtubeExt"><iframe data-src="https://www.youtube.com/embed/abc"></iframe></div>'));
  await afterNextPaint(page);
  await expect(page.locator('iframe')).not.toHaveAttribute('src');
  expect(logs).toEqual([]);
});
