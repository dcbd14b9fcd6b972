import { chunkUrl, expect, test } from '../support/test';
import { heading, markDocument, swappable, swapTo, wasReloaded } from './site';

const GALLERY =
  '<div class="dmPhotoGallery"><ul class="dmPhotoGalleryHolder"><li class="photoGalleryThumbs"><div class="image-container"><a data-image-url="/jug.svg"><img src="/jug.svg" alt="A jug"></a></div></li></ul></div>';
const SITE = {
  'index.html': swappable('home', GALLERY),
  'about/index.html': swappable('about', '<a href="/">Home again</a>'),
  'news/index.html': swappable('news'),
  'jug.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>',
};

test('of two calls before the router has loaded, the second wins, by a swap', async ({ page, visit }) => {
  await visit(SITE);
  await markDocument(page);
  await page.evaluate(() => Promise.all(['/news/', '/about/'].map(porchlight.navigate)));
  await expect(heading(page)).toHaveText('Page about');
  expect(await wasReloaded(page)).toBe(false);
});

for (const reason of ['disabled', 'lost']) {
  test(`with the router ${reason}, it loads the page in full, and never runs a script's address`, async ({
    page,
    visit,
  }) => {
    if (reason === 'lost') await page.route(chunkUrl('router'), (route) => route.abort());
    await visit(SITE, { config: { disabledWidgets: reason === 'disabled' ? ['router'] : [] } });
    await expect(swapTo(page, 'javascript:document.title="ran"')).rejects.toThrow();
    await page.evaluate(() => void porchlight.navigate('/about/'));
    await expect(heading(page)).toHaveText('Page about');
  });
}

test('a swap closes every layer, and presses no key', async ({ page, visit }) => {
  await visit(SITE);
  await page.locator('.layout-drawer-hamburger').click();
  await expect(page.getByRole('link', { name: 'Team' })).toBeInViewport();
  await page.evaluate(async () => {
    addEventListener('keydown', () => (document.body.dataset.heardKey = ''));
    const { openLayer } = await porchlight.load('layers');
    for (const element of ['div', 'div'].map((tag) => document.body.appendChild(document.createElement(tag)))) {
      const layer = new AbortController();
      openLayer({ element, signal: layer.signal, onDismiss: () => layer.abort() });
    }
  });
  await swapTo(page, '/about/');
  await expect(page.locator('[inert]:not(.layout-drawer),[data-heard-key]')).toHaveCount(0);
  await page.getByRole('link', { name: 'Home again' }).click();
  await expect(heading(page)).toHaveText('Page home');
});

test('a swap from under the lightbox arrives, and stays', async ({ page, visit }) => {
  await visit(SITE, { path: '/#&gid=1&pid=1' });
  await expect(page.getByRole('dialog')).toBeVisible();
  await swapTo(page, '/about/');
  await page.getByRole('link', { name: 'Home again' }).click({ trial: true });
  await expect(heading(page)).toHaveText('Page about');
  await expect(page).toHaveURL(/\/about\/$/);
  await page.goBack();
  await expect(heading(page)).toHaveText('Page home');
  await expect(page).not.toHaveURL(/pid=/);
});

for (const [way, leave] of Object.entries({
  swap: "void porchlight.navigate('/about/')",
  load: "location.href = '/about/'",
})) {
  test(`closing the lightbox does not undo a ${way} that starts with it`, async ({ page, visit }) => {
    await visit(SITE, { path: '/#&gid=1&pid=1' });
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' })); ${leave}`);
    await expect(heading(page)).toHaveText('Page about');
    await page.goBack();
    await expect(heading(page)).toHaveText('Page home');
  });
}
