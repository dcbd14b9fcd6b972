import { readFileSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { jpeg } from '../../tests/support/pictures';
import { newOutFolder } from '../build/support';
import { gallery, item, siteWith, slider } from '../media/markup';
import { FAR_BELOW, publishedPage, toBase64Json } from '../support/pages';
import { SUB_PATH, staticHost } from '../support/static-host';
import {
  afterNextPaint,
  chunkUrl,
  expect,
  holdRequests,
  PHONE,
  recordRequests,
  test,
  widgetsSettled,
} from '../support/test';

const [ORIGINALS, COPIES] = [/\/art\/.*\.jpg/, /\.avif/];
const NAMES = [
  'hero',
  'logo',
  'plain',
  'wide',
  'far',
  'inline',
  'poster',
  'foot',
  'next',
  'one',
  'two',
  'tile',
  'slide',
];

const CSS = `#dm .hero{height:400px;background:url(../art/hero.jpg) center/cover no-repeat!important}
  a>img.logo{width:90px;height:auto} .column{display:flex;flex-direction:column;width:300px} .wide{max-width:100%}
  .far{height:100px;background-image:url(../art/far.jpg)} .far:hover{background-image:none}`;
const HOME = `<a href="/next/">Next<img class="logo" src="/art/logo.jpg" alt="Logo" width="320" height="20" onerror="this.hidden=true"></a>
  <div class="hero"></div><div style="float:left"><img class="wide" src="/art/wide.jpg" alt="Wide"></div>${FAR_BELOW}
  <div class="column"><img src="/art/plain.jpg" alt="Plain"></div><div class="far"></div>
  <div class="inline" style="height:100px;background:url('/art/inline.jpg') center/cover"></div>
  <video src="/film.mp4" poster="/art/poster.jpg" autoplay muted style="width:200px;height:100px"></video>`;

const OWN = `<style>.small{height:100px}</style><img src="art/one.jpg" alt="First"><img src="art/two.jpg" alt="Second">
  <picture><source media="(max-width:500px)" srcset="art/slide.jpg"><img src="art/two.jpg" alt=""></picture>`;

const pageOf = (alias, content) =>
  publishedPage({
    alias,
    content,
    head: '<link rel="stylesheet" href="/css/site.css">',
    bodyEnd: `${FAR_BELOW}<img src="/art/foot.jpg" alt="Foot" width="150">`,
    parameters: { AllowAjax: true },
  });

async function siteFiles() {
  const sizeOf = (name) => (/hero|wide|tile/.test(name) ? [2000, 1000] : [500, 333]);
  const pictures = NAMES.map(async (name, at) => [
    `art/${name}.jpg`,
    await jpeg(...sizeOf(name), `hsl(${at * 27} 50% 50%)`),
  ]);
  const slides = toBase64Json({ slides: ['/art/one.jpg', '/art/two.jpg'], speed: 60 });
  const tiles = [1, 2].map((n) => item(n, { small: '/art/tile.jpg' }).replace(/\/full\/\d.svg/, '/art/tile.jpg'));
  const widgets = `<div data-gallery-bg="${slides}" style="height:90px;background:url(/art/hero.jpg) center/cover"></div>${gallery('', tiles)}
    ${slider('{}', 1).replace('/full/1.svg', '/art/slide.jpg')}`;
  return {
    ...Object.fromEntries(await Promise.all(pictures)),
    'index.html': pageOf('home', HOME),
    'next/index.html': pageOf('next', '<img src="/art/next.jpg" alt="Next page">'),
    'widgets.html': siteWith(widgets)['index.html'],
    'own.html': publishedPage({ content: OWN }),
    'art/large/one.jpg': await jpeg(50, 50, 'teal'),
    'css/site.css': CSS,
    'film.mp4': 'never played',
  };
}

test.describe.configure({ mode: 'default' });
test.use({ ...PHONE, deviceScaleFactor: 2 });

const folders = {};
let open;

test.beforeAll(async () => {
  const site = folderWith(await siteFiles());
  for (const optimize of [false, true]) {
    const out = (folders[optimize ? 'optimized' : 'plain'] = newOutFolder());
    await build({ site, out, optimize, cache: folderWith() });
  }
});

test.beforeEach(({ page, standIn }) => {
  open = async (path = '', folder = folders.optimized, waitUntil = 'load') => {
    await page.goto((await standIn(staticHost(folder, []))) + SUB_PATH + path, { waitUntil });
    await widgetsSettled(page);
  };
});

const boxesOf = (page) =>
  page
    .locator('img')
    .evaluateAll((images) => images.map((image) => [image.alt, image.offsetWidth, image.offsetHeight]));
const hasLoaded = (image) => expect.poll(() => image.evaluate((it) => it.complete && it.naturalWidth > 0)).toBe(true);
const fileOf = (image) => image.evaluate((it) => it.currentSrc);

test('the first screen gets small copies, the largest first, and nothing far below is fetched', async ({ page }) => {
  const requests = recordRequests(page, /\.(avif|jpe?g|mp4)/);
  await open();
  await afterNextPaint(page);
  expect(requests.map((request) => request.url().split('.').pop())).toEqual(['avif', 'avif', 'avif']);
  await expect(page.locator('.hero')).toHaveCSS('background-image', new RegExp(requests[0].url()));
  const widths = await page.evaluate(
    (urls) => Promise.all(urls.map(async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width)),
    await Promise.all(['Logo', 'Wide'].map((alt) => fileOf(page.getByAltText(alt)))),
  );
  expect(widths[0]).toBeGreaterThanOrEqual(180);
  expect(widths[0]).toBeLessThan(220);
  expect(widths[1]).toBeGreaterThanOrEqual(780);
  expect(widths[1]).toBeLessThan(1000);

  const film = page.waitForRequest(/film\.mp4/);
  await page.locator('video').scrollIntoViewIfNeeded();
  await film;
  for (const name of ['.far', '.inline']) await expect(page.locator(name)).toHaveCSS('background-image', COPIES);
  await expect(page.locator('video')).toHaveAttribute('poster', /assets.*jpeg/);
  await expect(page.locator('video')).toHaveJSProperty('autoplay', true);
  await page.locator('.far').hover();
  await expect(page.locator('.far')).toHaveCSS('background-image', 'none');
});

for (const width of [390, 1300]) {
  test(`every image has its old box at ${width} px, and the logo has it before it loads`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open('', folders.plain);
    const before = await boxesOf(page);
    const release = await holdRequests(page, COPIES);
    await open('', folders.optimized, 'domcontentloaded');
    expect((await boxesOf(page))[0]).toEqual(before[0]);
    release();
    for (const image of await page.locator('img').all()) {
      await image.evaluate((it) => it.scrollIntoView());
      await hasLoaded(image);
      expect(await fileOf(image)).toMatch(COPIES);
    }
    expect(await boxesOf(page)).toEqual(before);
  });
}

test('with no scripts, far backgrounds show', async ({ browser, standIn }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  const requests = recordRequests(page, COPIES);
  await page.goto((await standIn(staticHost(folders.optimized, []))) + SUB_PATH);
  const [, far] = /\.far\{[^}]*?(\w+\.avif)/.exec(readFileSync(`${folders.optimized}/index.html`, 'utf8'));
  expect(requests.map((request) => request.url().split('/').pop())).toContain(far);
  await page.close();
});

test("a script's new `src` is shown, also from another folder and in a clone, and a later rule keeps the shape", async ({
  page,
}) => {
  await open('own.html');
  const [first, second] = [page.getByAltText('First'), page.getByAltText('Second')];
  await expect.poll(() => fileOf(first)).toMatch(COPIES);
  await first.evaluate((image) => {
    image.parentElement.append(Object.assign(image.cloneNode(), { alt: 'Clone', src: 'art/next.jpg' }));
    image.src = 'art/large/one.jpg';
  });
  await expect.poll(() => fileOf(first)).toMatch(/large\/one\.jpg/);
  await expect.poll(() => fileOf(page.getByAltText('Clone'))).toMatch(/next\.jpg/);
  await expect(page.locator('source')).toHaveAttribute('srcset', COPIES);

  await second.evaluate((image) => image.classList.add('small'));
  await expect(second).toHaveJSProperty('width', 150);
});

test("after a page swap, the new page's copies load, and so does the old footer's", async ({ page }) => {
  await open();
  await page.evaluate(() => (window.isSameDocument = true));
  await page.getByAltText('Logo').tap();
  for (const image of [page.getByAltText('Next page'), page.getByAltText('Foot')]) {
    await image.evaluate((it) => it.scrollIntoView());
    await hasLoaded(image);
    expect(await fileOf(image)).toMatch(COPIES);
  }
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});

const PAINTED = ['.bgGallerySlide', '.photoGalleryThumbs a', '.slides>li'];

test('widgets draw copies, and the lightbox shows the original', async ({ page }) => {
  const originals = recordRequests(page, ORIGINALS);
  await open('widgets.html');
  for (const selector of PAINTED) await expect(page.locator(selector).first()).toHaveCSS('background-image', COPIES);
  expect(originals.map((request) => request.url())).toEqual([]);
  await page.getByRole('button', { name: 'Pot 1' }).tap();
  await expect(page.locator('.pswp img').first()).toHaveJSProperty('naturalWidth', 2000);
});

test('a row shows its first slide before its slideshow starts, from the same file', async ({ page, standIn }) => {
  const release = await holdRequests(page, chunkUrl('slideshow'));
  await page.goto(`${await standIn(staticHost(folders.optimized, []))}${SUB_PATH}widgets.html`);
  const painted = await page.locator('[data-gallery-bg]').evaluate((row) => getComputedStyle(row).backgroundImage);
  const firstSlide = page.waitForFunction(() => document.querySelector('.bgGallerySlide')?.style.backgroundImage);
  release();
  expect(painted).toContain(await (await firstSlide).jsonValue());
});

test('a browser that cannot read the copies shows the originals', async ({ page, logs }) => {
  await page.route(COPIES, (route) => route.fulfill({ contentType: 'image/avif', body: 'not a picture' }));
  await open();
  await expect.poll(() => fileOf(page.getByAltText('Logo'))).toMatch(ORIGINALS);
  await expect(page.getByAltText('Logo')).toBeVisible();
  await open('widgets.html');
  for (const selector of PAINTED) await expect(page.locator(selector).first()).toHaveCSS('background-image', ORIGINALS);
  expect(logs).toEqual([]);
});
