import { launchOptions } from '../../tools/chromium';
import { afterNextPaint, expect, test } from '../support/test';
import { markDocument, swappable, swapTo, TALL } from './site';

test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

test('a document from the back/forward cache goes on swapping, at the places that were left', async ({
  page,
  visit,
}) => {
  const head = `<script>addEventListener('pageshow', (event) => event.persisted && console.info('restored'))</script>`;
  const { url } = await visit({
    'index.html': swappable('home', TALL, { head }),
    'about/index.html': swappable('about', TALL),
    'away.html': '<title>Away</title>',
  });
  await markDocument(page);
  await page.evaluate(() => scrollTo(0, 700));
  await swapTo(page, '/about/');
  await page.evaluate(() => scrollTo(0, 1200));
  await afterNextPaint(page);
  await page.goto(`${url}/away.html`);

  // Playwright's locators lose track of a page that comes out of that cache.
  const shown = () => page.evaluate(() => [document.querySelector('h1').textContent, scrollY, window.isMarked]);
  const restored = page.waitForEvent('console', (message) => message.text() === 'restored');
  await page.evaluate(() => history.back());
  await restored;
  await expect.poll(shown).toEqual(['Page about', 1200, true]);
  await page.evaluate(() => history.back());
  await expect.poll(shown).toEqual(['Page home', 700, true]);
});
