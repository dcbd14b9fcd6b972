// Shows that moving backgrounds cost nothing once they are off screen.
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../tools/chromium';
import { failOn } from '../results';
import { startHost } from '../start-host';

/** Longer than a turn of the demo's slideshow. */
const WATCH_MS = 4000;
/** Longer than any entrance on the page. */
const SETTLE_MS = 1500;
const STEP_PIXELS = 300;

const countVideoFrames = (page: Page) =>
  page.$$eval('video', (videos) =>
    videos.reduce((frames, video) => frames + video.getVideoPlaybackQuality().totalVideoFrames, 0),
  );

async function watch(browser: Browser, page: Page) {
  await page.waitForTimeout(SETTLE_MS);
  const framesBefore = await countVideoFrames(page);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(WATCH_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: { name: string }[] };
  const count = (event: string) => traceEvents.filter(({ name }) => name === event).length;
  return {
    timers: count('TimerFire'),
    frameCallbacks: count('FireAnimationFrame'),
    styleUpdates: count('UpdateLayoutTree'),
    paints: count('Paint'),
    videoFrames: (await countVideoFrames(page)) - framesBefore,
  };
}

/** In steps, so that every widget on the way starts. */
async function scrollUntil(page: Page, condition: string) {
  while (!(await page.evaluate(`${condition} || scrollY + innerHeight >= document.documentElement.scrollHeight - 1`))) {
    await page.mouse.wheel(0, STEP_PIXELS);
    await page.waitForTimeout(100);
  }
}

const host = await startHost('demo/site');
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(`${host.url}/studio`);
  const video = await watch(browser, page);
  await scrollUntil(page, "document.querySelector('[data-gallery-bg]').getBoundingClientRect().top < 300");
  const slideshow = await watch(browser, page);
  await scrollUntil(page, 'false');
  const atRest = await watch(browser, page);

  console.log(`Work done in ${WATCH_MS} ms on /studio, with this on screen:`);
  console.table({ video, slideshow, neither: atRest });
  failOn([
    !(video.videoFrames && slideshow.timers) && 'the backgrounds did not move on screen, so nothing was measured',
    ...Object.entries(atRest).map(([name, count]) => count && `${count} ${name} with nothing moving on screen`),
  ]);
} finally {
  await browser.close();
  await host.close();
}
