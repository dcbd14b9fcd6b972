import { afterNextPaint, chunkUrl, expect, expectAccessible, mounted, test } from '../support/test';
import { gallery, item, siteWith } from './markup';

test('it loads on first use, shows real sizes and captions, and gives the focus back', async ({ page, visit }) => {
  let fetches = 0;
  page.on('request', (request) => chunkUrl('photoswipe').test(request.url()) && fetches++);
  const { url } = await visit(siteWith(gallery()));
  await mounted(page, 'photo-gallery');
  expect(fetches).toBe(0);
  const opener = page.getByRole('button', { name: 'Pot 1' });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Pictures' });
  await expect.poll(() => dialog.getByAltText('Pot 1').boundingBox()).toMatchObject({ width: 600, height: 400 });
  await expect(dialog).toHaveCSS('position', 'fixed');
  await expect(dialog.getByRole('button', { name: 'Close' })).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/#&gid=1&pid=2$/);
  await expect.poll(() => dialog.getByAltText('Pot 2').boundingBox()).toMatchObject({ width: 200, height: 500 });
  await expect(dialog.getByText('<b>Text 2')).toBeVisible();
  for (let press = 0; press < 6; press++) await page.keyboard.press('Tab');
  await expect(dialog.locator(':focus')).toHaveCount(1);
  await expectAccessible(page, '.pswp');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await expect(page).toHaveURL(`${url}/`);
});

test('Back closes it in one step, and Forward opens it again', async ({ page, visit }) => {
  const { url } = await visit(siteWith(gallery()));
  await page.getByRole('button', { name: 'Pot 1' }).click();
  await page.getByRole('button', { name: 'Previous picture' }).click();
  await expect(page).toHaveURL(/pid=6$/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(`${url}/`);
  await page.goForward();
  await expect(page.getByRole('dialog').getByText('Title 6')).toBeVisible();
  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(`${url}/`);
});

test('opened and closed faster than the history moves, it stays on the page', async ({ page, visit }) => {
  const { url } = await visit(siteWith(gallery()));
  await page.getByRole('button', { name: 'Pot 1' }).click();
  await expect(page).toHaveURL(/pid=1$/);
  await page.evaluate(async () => {
    for (let round = 0; round < 8; round++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
      if (round % 2) await new Promise((next) => setTimeout(next));
      document.querySelector('[aria-label="Pot 2"]').click();
      while (!document.querySelector('.pswp')) await new Promise((next) => setTimeout(next));
    }
  });
  await expect(page).toHaveURL(/pid=2$/);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page).toHaveURL(`${url}/`);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('a deep link opens a far gallery, closing stays on the site, and a bad one is logged', async ({
  page,
  visit,
  logs,
}) => {
  const content = `${gallery()}<div style="height:5000px"></div>${gallery('', [item(7), item(8), item(999)])}`;
  const { url } = await visit(siteWith(content), { path: '/#&gid=2&pid=2' });
  await expect(page.getByRole('dialog').getByAltText('Pot 8')).toBeInViewport();
  await page.getByRole('button', { name: 'Next picture' }).click();
  await expect(page.getByText('This picture could not be loaded.')).toBeInViewport();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page).toHaveURL(`${url}/`);
  for (const hash of ['#&gid=1&pid=99', '#&gid=9&pid=1']) {
    await page.goto(`${url}/${hash}`);
    await expect.poll(() => logs.filter((line) => line.includes(`${hash} names no picture`))).toHaveLength(1);
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('without its chunk, a tap leads to the file', async ({ page, visit }) => {
  await page.route(chunkUrl('photoswipe'), (route) => route.abort());
  await visit(siteWith(gallery()));
  await page.getByRole('button', { name: 'Pot 3' }).click();
  await expect(page).toHaveURL(/full\/3\.svg$/);
});

test('offline, a first tap stays on the page and says why, and a later one works', async ({ page, context, visit }) => {
  const { url } = await visit(siteWith(gallery()));
  await mounted(page, 'photo-gallery');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Pot 3' }).click();
  await expect(page.getByRole('alert')).toHaveText('This picture could not be loaded.');
  await expect(page).toHaveURL(`${url}/`);
  await context.setOffline(false);
  await page.getByRole('button', { name: 'Pot 3' }).click();
  await expect(page.getByRole('dialog').getByAltText('Pot 3')).toBeVisible();
});

test("captions are what the site's styles show, and a long one scrolls", async ({ page, visit }) => {
  const css = '<style>.on{display:block!important}.off,.off-title h3{display:none}</style>';
  const withCaption = (n, attributes, text) =>
    item(n).replace('caption-container"', `caption-container ${attributes}`).replace(`&lt;b&gt;Text ${n}`, text);
  const items = [
    withCaption(1, 'off"', 'Sample'),
    withCaption(
      2,
      'on off-title" style="display:none"',
      '<p>One\n  <b>line</b><i class="off">Not</i></p><p>Two<br>Three</p>',
    ),
    withCaption(3, '"', 'A typed line.\n'.repeat(30)),
  ];
  await visit(siteWith(css + gallery('data-desktop-columns="1" data-rows-to-show="1"', items)));
  const caption = page.locator('.lightbox-caption');
  const lines = () => caption.locator('p:not(.lightbox-position)').allTextContents();
  await page.getByRole('button', { name: 'Pot 1' }).click();
  await expect(caption).toHaveText('Picture 1 of 3');
  await page.keyboard.press('ArrowRight');
  await expect.poll(lines).toEqual(['One line\nTwo\nThree']);
  await page.keyboard.press('ArrowRight');
  const scrolled = () => caption.evaluate(({ scrollTop }) => scrollTop);
  await caption.press('ArrowDown');
  // A whole step. A wheel that turns while the key's scroll is still gliding can be lost.
  await expect.poll(scrolled).toBeGreaterThanOrEqual(40);
  await caption.hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(scrolled).toBeGreaterThan(200);
});

test('it stays shut in the editor and in a gallery of links', async ({ page, visit }) => {
  let fetches = 0;
  page.on('request', (request) => chunkUrl('photoswipe').test(request.url()) && fetches++);
  for (const [attributes, path] of [
    ['', '/?nee=true'],
    ['data-link-gallery="true"', '/'],
  ]) {
    await visit(siteWith(gallery(attributes)), { path });
    await page.getByLabel('Pot 1').click();
    await afterNextPaint(page);
  }
  expect(fetches).toBe(0);
});
