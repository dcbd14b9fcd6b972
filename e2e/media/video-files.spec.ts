import { expectPlaying, GAP, recordPlayEvents, row, siteWith, videoRow } from '../support/moving-rows';
import {
  afterNextPaint,
  chunkUrl,
  expect,
  expectAccessible,
  recordRequests,
  scrollPage,
  setTabHidden,
  test,
} from '../support/test';

const CLIP = { provider: 'cdn', src: 'shelf.mp4', poster: 'poster.jpg' };
const STREAM = { ...CLIP, src: 'shelf.m3u8' };
const RENDERED = `<div class="videobgwrapper video-ssr"><video class="videobgframe" src="shelf.mp4" poster="poster.jpg"
  autoplay muted loop playsinline></video></div><div class="bgExtraLayerOverlay"></div>`;

const expectPaused = (page) => expect(page.locator('video')).toHaveJSProperty('paused', true);
const expectPoster = (page) => expect(page.locator('.videobgwrapper')).toHaveCSS('background-image', /poster\.jpg/);
const claimHls = (page, answer) =>
  page.addInitScript((value) => (HTMLMediaElement.prototype.canPlayType = () => value), answer);
const widget = (source) =>
  `<div class="youtubeExt"><div class="innerYoutubeExt"><video src="${source}" controls muted></video></div></div>`;

test('a background plays only while it is seen and not paused', async ({ page, visit }) => {
  const downloads = recordRequests(page, /\.mp4/);
  await visit(siteWith(GAP + videoRow({ ...CLIP, opacity: '60' })));
  await expectPoster(page);
  await afterNextPaint(page);
  expect(downloads).toEqual([]);
  await scrollPage(page, 9000);
  await expectPlaying(page);
  await expect(page.locator('.videobgwrapper')).toHaveCSS('opacity', '0.6');
  expect(await page.locator('video').boundingBox()).toEqual(await page.locator('#row').boundingBox());
  await expectAccessible(page, '#row');

  for (const [stop, resume] of [
    [() => scrollPage(page, 0), () => scrollPage(page, 9000)],
    [() => setTabHidden(page, true), () => setTabHidden(page, false)],
    ['Pause', 'Play'].map((verb) => () => page.getByRole('button', { name: `${verb} background video` }).click()),
  ]) {
    await stop();
    await expectPaused(page);
    await resume();
    await expectPlaying(page);
  }
  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.locator('#row > *')).toHaveCount(1);
});

test("the server's video is adopted with its own address, even with broken settings", async ({ page, visit, logs }) => {
  await visit(siteWith(row('data-video-bg="?" data-video-init="true"', RENDERED) + GAP));
  await expectPlaying(page);
  await expect(page.locator('video,.bgExtraLayerOverlay')).toHaveCount(2);
  expect(logs).toEqual([expect.stringContaining('data-video-bg is not base64 of JSON')]);
  await page.evaluate(() => porchlight.unmount(document.body) ?? porchlight.mount());
  await expectPlaying(page);
  await scrollPage(page, 2000);
  await expectPaused(page);
});

test('no-loop stops at the end', async ({ page, visit }) => {
  await visit(siteWith(videoRow(CLIP, 'data-video-bg-no-loop="true"')));
  await expectPlaying(page);
  await page.locator('video').evaluate((video) => (video.currentTime = video.duration - 0.1));
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('video')).toHaveJSProperty('ended', true);
});

const HELD_BACK = {
  'reduced motion': (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
  'Save-Data': (page) =>
    page.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true })),
};
for (const [reason, arrange] of Object.entries(HELD_BACK)) {
  test(`${reason} leaves the poster until the visitor presses play`, async ({ page, visit }) => {
    await arrange(page);
    await visit(siteWith(videoRow(CLIP, '', RENDERED)));
    await afterNextPaint(page);
    await expect(page.locator('video')).toHaveJSProperty('readyState', 0);
    await page.getByRole('button', { name: 'Play background video' }).click();
    await expectPlaying(page);
  });
}

test('blocked autoplay offers the play button', async ({ page, visit }) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    addEventListener('pointerdown', () => (HTMLMediaElement.prototype.play = play));
  });
  await visit(siteWith(videoRow(CLIP)));
  await page.getByRole('button', { name: 'Play background video' }).click();
  await expectPlaying(page);
});

test('a phone plays only flagged videos, and never YouTube', async ({ page, visit }) => {
  const flag = 'data-video-bg-mobile="true"';
  const rows = videoRow(CLIP, flag) + videoRow(CLIP, '', RENDERED) + videoRow({ provider: 'youtube', id: 'abc' }, flag);
  await visit(siteWith(rows, { device: 'mobile' }));
  await expectPlaying(page);
  await expect(page.locator('video').last()).toHaveJSProperty('readyState', 0);
  await expect(page.getByRole('button')).toHaveCount(1);
});

test('bad videos keep the poster and name the cause', async ({ page, visit, logs }) => {
  const hidden = `<div hidden>${videoRow({ ...CLIP, src: 'unseen.mp4', poster: '' })}</div>`;
  const refused = videoRow({ provider: 'betamax', id: 1 }) + videoRow({ provider: 'cdn', src: 'javascript:alert(1)' });
  await visit(siteWith(videoRow({ ...CLIP, src: 'lost.mp4' }) + refused + hidden));
  await expect
    .poll(() => [...logs].sort())
    .toEqual(
      [/unknown provider: "betamax"/, /names no video/, /lost\.mp4 is missing/].map((text) =>
        expect.stringMatching(text),
      ),
    );
  await expect(page.locator('.videobgwrapper').first()).toHaveCSS('background-image', /poster\.jpg/);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a file on another origin waits for consent, and goes when it is withdrawn', async ({ page, visit, host }) => {
  const other = await host(siteWith(''));
  const downloads = recordRequests(page, /\.mp4/);
  await visit(siteWith(videoRow({ ...CLIP, src: `${other.url}/shelf.mp4` })), { config: { consent: 'opt-in' } });
  await expectPoster(page);
  await afterNextPaint(page);
  expect(downloads).toEqual([]);
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => porchlight.consent.choose('granted'));
    await expectPlaying(page);
    await page.evaluate(() => porchlight.consent.choose('denied'));
    await expect(page.locator('video')).toHaveJSProperty('readyState', 0);
  }
});

test('a browser that plays HLS downloads no library', async ({ page, visit }) => {
  const downloads = recordRequests(page, chunkUrl('hls'));
  await visit(siteWith(videoRow(STREAM)));
  const isNative = await page
    .locator('video')
    .evaluate((video) => !!video.canPlayType('application/vnd.apple.mpegurl'));
  await expectPlaying(page);
  expect(downloads).toHaveLength(isNative ? 0 : 1);
});

const NATIVE_TROUBLE = {
  'cannot play it': { answer: '' },
  'claims to, and fails': { answer: 'maybe', firstReply: (route) => route.fulfill({ body: 'not a playlist' }) },
  'claims to, and stalls': { answer: 'maybe', firstReply: () => {}, waitMs: 8000 },
};
for (const [trouble, { answer, firstReply, waitMs }] of Object.entries(NATIVE_TROUBLE)) {
  test(`hls.js plays a stream when the browser ${trouble}`, async ({ page, visit, logs }) => {
    await claimHls(page, answer);
    if (waitMs) await page.clock.install();
    await page.route(/\.m3u8/, (route) =>
      route.request().resourceType() === 'xhr' ? route.continue() : firstReply(route),
    );
    await visit(siteWith(videoRow(STREAM)));
    if (waitMs) {
      await expect(page.locator('video')).toHaveJSProperty('paused', false);
      await afterNextPaint(page);
      await page.clock.fastForward(waitMs);
    }
    await expectPlaying(page);
    await expect(page.locator('video')).toHaveJSProperty('error', null);
    await expect(page.locator('video')).toHaveAttribute('src', /^blob:/);
    expect(logs).toEqual([]);
  });
}

test('the widget reports its first play, once', async ({ page, visit }) => {
  const { url } = await visit(siteWith(widget('shelf.mp4'), { bodyEnd: recordPlayEvents }));
  expect(await page.evaluate('plays')).toEqual([]);
  await page.locator('video').evaluate(async (video) => {
    await video.play();
    video.pause();
    await video.play();
  });
  await expect.poll(() => page.evaluate('plays')).toEqual([`${url}/shelf.mp4`]);
});

test("the widget's stream is fetched only as far as it is played", async ({ page, visit }) => {
  await claimHls(page, '');
  const segments = [];
  // Chromium can play the stream itself whatever it is made to claim, and starts on it before the widget does.
  page.on('request', (request) => request.resourceType() === 'xhr' && segments.push(request.url()));
  await visit(siteWith(widget('shelf.m3u8')));
  await page.waitForFunction(() => document.querySelector('video[src^=blob]')?.readyState > 1);
  await afterNextPaint(page);
  expect(segments.join()).not.toContain('shelf3');
  await page.locator('video').press('Space');
  await expectPlaying(page);
  await expect.poll(() => segments.join()).toContain('shelf3');
});
