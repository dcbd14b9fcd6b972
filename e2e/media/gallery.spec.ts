import { chunkUrl, expect, expectAccessible, holdRequests, mounted, PHONE, test } from '../support/test';
import { gallery, item, picture, range, remount, siteWith } from './markup';

const frames = (root) => root.locator('.layout-container .image-container a');
const shapes = (root) =>
  frames(root).evaluateAll((all) => all.map((frame) => `${frame.offsetWidth}x${frame.offsetHeight}`));
const items = (count) => range(count).map((n) => item(n));

test('each of the eleven layouts has its shapes and its column limit', async ({ page, visit, logs }) => {
  const FIRST_SHAPES = {
    square: ['200x200'],
    'classic-rounded': ['200x200'],
    'classic-drops': ['200x200'],
    vertical: ['200x400'],
    'vertical-rounded': ['200x400'],
    pinterest: ['200x250', '200x150', '200x150', '200x250'],
    'pinterest-rounded': ['200x250', '200x150'],
    panoramic: ['1200x300'],
    asymetric: [...Array(6).fill('200x200'), '240x240'],
    asymetric2: ['600x600', '300x300', '300x300', '300x300', '300x300', '600x600'],
    asymetric3: ['600x600', '600x300', '300x300', '300x300', '600x600'],
  };
  const attributes = (layout) => `id="${layout}" style="width:1200px" data-desktop-layout="${layout}"
    data-desktop-columns="9" data-desktop-text-layout="over"`;
  await visit(
    siteWith(
      Object.keys(FIRST_SHAPES)
        .map((layout) => gallery(attributes(layout), items(12)))
        .join(''),
    ),
  );
  for (const [layout, expected] of Object.entries(FIRST_SHAPES)) {
    const root = page.locator(`#${layout}`);
    await root.evaluate((element) => element.scrollIntoView());
    await expect(frames(root)).toHaveCount(12);
    expect((await shapes(root)).slice(0, expected.length), layout).toEqual(expected);
  }
  expect(logs).toEqual([]);
});

test('view all, captions and links work by keyboard, and again after a remount', async ({ page, visit }) => {
  const linked = item(1, { link: 'class="has-link" href="#shop"' });
  const attributes = 'data-desktop-columns="3" data-rows-to-show="1" data-desktop-text-layout="over"';
  await visit(siteWith(gallery(attributes, [linked, ...items(7).slice(1)])));
  await expect(page.getByRole('button', { name: /^Pot/ })).toHaveCount(2);
  await remount(page);
  await page.getByRole('button', { name: 'More' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Pot 4' })).toBeFocused();
  await expect(page.locator('.caption-inner').nth(3)).toHaveCSS('opacity', '1');
  await expect(page.locator('.caption-inner').nth(4)).toHaveCSS('opacity', '0');
  await expect(page.getByRole('button', { name: 'Pot 4' })).toHaveCSS('background-image', /small\/4/);
  await expectAccessible(page, '.dmPhotoGallery');
  await page.getByRole('button', { name: 'Less', expanded: true }).click();
  await expect(page.getByRole('button', { name: /^Pot/ })).toHaveCount(2);
  await page.getByRole('link', { name: 'Pot 1' }).click();
  await expect(page).toHaveURL(/#shop$/);
  await expect(page.locator('.layout-container')).toHaveCount(1);
});

test('a desktop page follows the window, keeping the order of a masonry', async ({ page, visit }) => {
  const attributes = `data-desktop-layout="pinterest" data-desktop-columns="3" data-rows-to-show="1"
    data-mobile-layout="square" data-mobile-columns="5" data-mobile-text-layout="fixed" data-mobile-rows-to-show="2"`;
  await visit(siteWith(gallery(attributes)));
  const names = () => page.getByRole('button', { name: /^Pot/ }).evaluateAll((all) => all.map((a) => a.ariaLabel));
  await expect.poll(names).toEqual(['Pot 1', 'Pot 2', 'Pot 3']);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(names).toEqual(['Pot 1', 'Pot 2', 'Pot 3', 'Pot 4']);
  await expect(page.locator('.dmPhotoGallery')).toHaveClass(/text-layout-fixed/);
  expect((await shapes(page))[0]).toBe('195x195');
});

test('a gallery that the server built is adopted as it is, and an early tap opens it', async ({ page, visit }) => {
  const release = await holdRequests(page, chunkUrl('photo-gallery'));
  const built = `<div class="dmPhotoGallery newPhotoGallery photo-gallery-done" data-desktop-columns="4">
    <div class="dmPhotoGalleryHolder"></div><div class="layout-container square"><div class="photogallery-row">
    <div class="photogallery-column column-1"><div class="photoGalleryThumbs"><div class="thumbnailInnerWrapper">
    <div class="image-container"><a data-image-url="/full/1.svg" style="display:block;padding-top:200px;background-image:url(/small/1.svg)"></a>
    </div></div></div></div></div></div></div>`;
  const running = visit(siteWith(built));
  const frame = frames(page);
  await page.waitForFunction(() => window.porchlight?.widgets().length);
  const [box, row] = [await frame.boundingBox(), await page.locator('.photogallery-row').elementHandle()];
  await frame.click();
  release();
  await running;
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await frame.boundingBox()).toEqual(box);
  expect(await row.evaluate((element) => element.isConnected)).toBe(true);
});

test('a saved page shows the tiles that had not come into view when it was saved', async ({ page, visit }) => {
  const saved = `<div class="dmPhotoGallery newPhotoGallery photo-gallery-done"><div class="layout-container square">
    <div class="photogallery-row"><div class="photogallery-column column-4"><div class="photoGalleryThumbs">
    <div class="thumbnailInnerWrapper" style="opacity:0"><div class="image-container"><a><img data-src="/small/1.svg" alt="Pot"></a>
    </div></div></div></div></div></div></div><style>img{display:inline-block}</style>`;
  await visit(siteWith(saved));
  await expect(frames(page)).toHaveCSS('background-image', /small\/1/);
  await expect(page.locator('.thumbnailInnerWrapper')).toHaveCSS('opacity', '1');
  await expect(page.locator('.image-container img')).toBeHidden();
});

test('an early tap on "More" is kept by a long gallery, whose far rows show when reached', async ({ page, visit }) => {
  const release = await holdRequests(page, chunkUrl('photo-gallery'));
  const long = gallery('data-rows-to-show="1"', items(200)).replace('style="display:none">', '>More');
  const running = visit(siteWith(long, { pictures: 200 }));
  await page.waitForFunction(() => window.porchlight?.widgets().length);
  await page.getByText('More').click();
  release();
  await running;
  await expect(page.getByText('Less')).toHaveAttribute('aria-expanded', 'true');
  await frames(page).last().focus();
  await expect(frames(page).last()).toBeInViewport();
  await expect(frames(page).last()).toHaveCSS('background-image', /small\/200/);
});

test("a phone's page that the server built with the desktop's columns is built again", async ({ page, visit }) => {
  const cell = (n) => `<div class="photogallery-column column-6"><div class="photoGalleryThumbs">
    <div class="thumbnailInnerWrapper"><div class="image-container"><a style="background-image:url(/small/${n}.svg)"></a></div></div></div></div>`;
  const built = `<div class="dmPhotoGallery newPhotoGallery photo-gallery-done text-layout-bottom" data-desktop-columns="6">
    <div class="layout-container square"><div class="photogallery-row">${range(6).map(cell).join('')}</div></div></div>`;
  await visit(siteWith(built, { device: 'mobile' }));
  await expect(page.locator('.column-2 a')).toHaveCount(6);
  await expect(page.locator('.photogallery-row')).toHaveCount(3);
  await expect(frames(page).last()).toHaveCSS('background-image', /small\/6/);
});

test('the old kind takes its own settings, and its links open the lightbox', async ({ page, visit }) => {
  const old = range(5).map(
    (n) =>
      `<li class="photoGalleryThumbs"><a href="/full/${n}.svg"><img src="/small/${n}.svg" alt="Pot ${n}"></a></li>`,
  );
  await visit(
    siteWith(`<div class="dmPhotoGallery" galleryoptionsparams="{thumbnailsPerRow: 2, 'rowsToShow': 2}">
      <ul class="dmPhotoGalleryHolder gallery" data-d1-gallery-type="square">${old.join('')}</ul></div>`),
  );
  await expect(page.getByRole('button', { name: 'View more' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Pot/ })).toHaveCount(4);
  await page.getByRole('button', { name: 'Pot 2' }).click();
  await expect(page.getByRole('dialog').getByAltText('Pot 2')).toHaveAttribute('src', /full\/2/);
  await page.keyboard.press('Escape');
  await expect(page).not.toHaveURL(/pid=/);
  await page.getByRole('button', { name: 'Pot 3' }).press('Space');
  await expect(page.getByRole('dialog').getByAltText('Pot 3')).toBeVisible();
});

test('only near pictures are fetched, in the variant that fits, or else as given', async ({ page, visit, logs }) => {
  const requested = new Set();
  page.on('request', (request) => requested.add(new URL(request.url()).pathname));
  const sized = (name) => `/dms3rep/multi/opt/${name}-1920w.svg`;
  const special = [item(1, { small: sized('a') }), item(2, { small: sized('b') }), item(999)];
  const files = { 'dms3rep/multi/opt/a-640w.svg': picture(), 'dms3rep/multi/opt/b-1920w.svg': picture() };
  await visit(siteWith(gallery('', [...special, ...items(80).slice(3)]), { pictures: 80, files }));
  await expect(frames(page)).toHaveCount(80);
  await expect(frames(page).nth(0)).toHaveCSS('background-image', /a-640w/);
  await expect(frames(page).nth(1)).toHaveCSS('background-image', /b-1920w/);
  await expect.poll(() => logs.join()).toContain('/full/999.svg did not load');
  const shownNames = () =>
    frames(page).evaluateAll((all) => all.slice(0, 3).map((frame) => getComputedStyle(frame, '::after').content));
  await expect.poll(shownNames, 'only the tile with no picture shows its name').toEqual(['none', 'none', '"Pot 999"']);
  expect([requested.has(sized('a')), requested.has('/small/40.svg')]).toEqual([false, false]);
  await frames(page).last().scrollIntoViewIfNeeded();
  await expect(frames(page).last()).toHaveCSS('background-image', /small\/80/);
});

test('an empty, a misnamed and a hidden gallery spoil nothing', async ({ page, visit, logs }) => {
  const hidden = `<div id="tab" hidden>${gallery()}</div>`;
  await visit(siteWith(gallery('', []) + hidden + gallery('data-desktop-layout="spiral" data-desktop-columns="x"')));
  await expect(frames(page)).toHaveCount(6);
  await expect.poll(() => logs.join()).toMatch(/has no pictures.*no layout spiral|no layout spiral.*has no pictures/);
  await page.locator('#tab').evaluate((tab) => tab.removeAttribute('hidden'));
  await expect(frames(page.locator('#tab')).first()).toHaveCSS('background-image', /small\/1/);
});

test('without its chunk, a gallery shows its list', async ({ page, visit }) => {
  await page.route(chunkUrl('photo-gallery'), (route) => route.abort());
  await visit(siteWith(gallery()));
  await expect(page.getByText('Title 6')).toBeVisible();
  await expect(page.getByAltText('Pot 6')).toBeVisible();
  await expect(page.getByAltText('Pot 6')).toHaveJSProperty('naturalWidth', 60);
});

test('lazy images load when near, and a broken image falls back to its original', async ({ page, visit, logs }) => {
  await visit(
    siteWith(`<img alt="Broken" src="/gone.svg" data-dm-image-path="/full/3.svg" onerror="handleImageLoadError(this)">
      <div id="near" class="lazy" data-background-image="/full/4.svg" style="height:4000px"></div>
      <div id="far" class="lazy" data-background-image="/full/1.svg" style="height:99px"></div>
      <div class="imageWidget lazyImage"><img class="lazy" alt="Far" src="/small/2.svg" data-src="/full/2.svg"></div>`),
  );
  await mounted(page, 'lazy-image');
  await expect(page.getByAltText('Broken')).toHaveJSProperty('naturalWidth', 600);
  await expect(page.getByAltText('Broken')).toBeVisible();
  await expect(page.locator('#far')).toHaveCSS('background-image', 'none');
  await page.getByAltText('Far').scrollIntoViewIfNeeded();
  await expect(page.locator('#far[data-loaded=true]')).toHaveCSS('background-image', /full\/1/);
  await expect(page.locator('.lazyLoaded img')).toHaveCSS('filter', 'none');
  await expect(page.getByAltText('Far')).toHaveJSProperty('naturalWidth', 200);
  expect(logs).toEqual([]);
});

test('tiles stay the elements that older style sheets select, and View more outlasts a turn of the phone', async ({
  page,
  visit,
}) => {
  const css = '<style>#dm .newPhotoGallery li.photoGalleryThumbs .caption-inner{background:navy}</style>';
  await visit(siteWith(css + gallery('data-desktop-columns="3" data-rows-to-show="1"')));
  await page.getByRole('button', { name: 'More' }).click();
  await expect(page.locator('.caption-inner').first()).toHaveCSS('background-color', 'rgb(0, 0, 128)');
  await page.setViewportSize({ width: 400, height: 800 });
  await expect(page.locator('.column-2')).toHaveCount(6);
  await expect(page.getByRole('button', { name: 'Less' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Pot/ })).toHaveCount(6);
});

test("an older page's loader of lazy pictures may be missing, unlike any other script", async ({
  page,
  visit,
  logs,
}) => {
  await visit(siteWith(''));
  await page.evaluate(() =>
    Promise.allSettled(['/libs/lozad/1/lozad.min.js', '/gone.js'].map((url) => dmAPI.loadScript(url))),
  );
  await expect.poll(() => logs).toEqual([expect.stringContaining('gone.js')]);
});

test("without the builder's style sheet, a fixed caption leaves the picture in view", async ({ page, visit }) => {
  await visit(siteWith(gallery('data-desktop-columns="3" data-desktop-text-layout="fixed"')));
  const picture = await page.getByRole('button', { name: 'Pot 1' }).boundingBox();
  const caption = await page.locator('.caption-inner').first().boundingBox();
  expect(caption.y).toBeGreaterThan(picture.y + picture.height / 2);
  expect(caption.y + caption.height).toBeCloseTo(picture.y + picture.height, 0);
});

test("a phone shows the captions that wait for a desktop's hover", async ({ page, visit }) => {
  await visit(siteWith(gallery('data-desktop-text-layout="over"')));
  const caption = page.locator('.photogallery-column .caption-inner').last();
  await expect(caption).toHaveCSS('opacity', '0');
  await page.setViewportSize(PHONE.viewport);
  await expect(page.locator('.dmPhotoGallery')).toHaveClass(/text-layout-bottom/);
  await expect(caption).toHaveCSS('opacity', '1');
});
