import { GAP, row, siteWith } from '../support/moving-rows';
import { toBase64Json } from '../support/pages';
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

const SLIDES = ['red.svg', 'green.svg', 'blue.svg'];
const slideshow = (settings) => row(`data-gallery-bg="${toBase64Json({ slides: SLIDES, ...settings })}"`);
const expectSlide = (page, name) =>
  expect(page.locator('.bgGallerySlide').last()).toHaveCSS('background-image', new RegExp(name));

/** Lets the browser report what is on screen, which the stopped clock has no part in. */
const presenceReported = (page) =>
  page.evaluate(
    () => new Promise((done) => new IntersectionObserver(() => done()).observe(document.querySelector('#row'))),
  );

test('turns every three seconds, wraps, and rests when paused, off screen or hidden', async ({ page, visit }) => {
  await page.clock.install({ time: 0 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pictures = recordRequests(page, /\.svg/);
  await visit(siteWith(slideshow() + GAP));
  await expectSlide(page, 'red');
  await presenceReported(page);
  await page.clock.pauseAt(600_000);
  await expectSlide(page, 'red');
  expect(pictures.map((request) => request.url()).join()).not.toMatch(/green|blue/);

  await page.getByRole('button', { name: 'Play background slideshow' }).press('Enter');
  await page.clock.runFor(2900);
  await expectSlide(page, 'red');
  await page.clock.runFor(100);
  await expectSlide(page, 'green');

  for (const [stop, resume, showing, next] of [
    [() => scrollPage(page, 2000), () => scrollPage(page, 0), 'green', 'blue'],
    [() => setTabHidden(page, true), () => setTabHidden(page, false), 'blue', 'red'],
    [() => page.keyboard.press('Space'), () => page.keyboard.press('Space'), 'red', 'green'],
  ]) {
    await stop();
    await presenceReported(page);
    await page.clock.runFor(10_000);
    await expectSlide(page, showing);
    await resume();
    await presenceReported(page);
    await page.clock.runFor(3000);
    await expectSlide(page, next);
  }
  await expect(page.locator('.bgGallerySlide')).toHaveCount(1);
});

test('each transition starts from its side and takes half a turn, at most 750 ms', async ({ page, visit }) => {
  const transitions = { fade: 2, slideLeft: 1, slideRight: 1, slideTop: 1, slideBottom: '0.5' };
  await page.setViewportSize({ width: 800, height: 2000 });
  await page.addInitScript(() => {
    window.arrivals = {};
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...parameters) {
      const animation = animate.apply(this, parameters);
      const { transform, opacity } = animation.effect.getKeyframes()[0];
      const host = this.closest('[data-gallery-bg]');
      arrivals[JSON.parse(atob(host.dataset.galleryBg)).transition] =
        `${transform ?? opacity} ${animation.effect.getTiming().duration}`;
      return animation;
    };
  });
  const rows = Object.entries(transitions).map(([transition, speed]) => slideshow({ transition, speed }));
  await visit(siteWith(rows.join('')));
  await expect
    .poll(() => page.evaluate('arrivals'))
    .toEqual({
      fade: '0 750',
      slideLeft: 'translate(100%, 0%) 500',
      slideRight: 'translate(-100%, 0%) 500',
      slideTop: 'translate(0%, 100%) 500',
      slideBottom: 'translate(0%, -100%) 250',
    });
});

test('keeps the tint and the content on top, and leaves nothing behind', async ({ page, visit }) => {
  const head = '<style>#row::before{content:"";position:absolute;background:#fff;opacity:.8}</style>';
  await visit(siteWith(slideshow({ slides: ['green.svg', 'red.svg'], speed: 60 }), { head }));
  await expect(page.locator('#row')).toHaveClass(/hasExtraLayerOverlay slider-container-no-bg/);
  await expect(page.locator('.bgExtraLayerOverlay')).toHaveCSS('opacity', '0.8');
  expect(await page.locator('.bgGallerySlide').boundingBox()).toEqual(await page.locator('#row').boundingBox());
  await page.getByRole('link').click();
  await expectAccessible(page, '#row');
  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.locator('#row > *')).toHaveCount(1);
  await expect(page.locator('#row')).toHaveClass('dmRespRow');
});

test('skips a missing picture and names broken settings', async ({ page, visit, logs }) => {
  const slides = ['red.svg', 'lost.svg', 'javascript:alert(1)', 'blue.svg'];
  await visit(siteWith(slideshow({ slides, speed: 0.5 }) + row('data-gallery-bg="%%%"')));
  await expect(page.locator('.bgGallerySlide[style*=blue]')).toBeAttached();
  expect(logs.sort()).toEqual([
    expect.stringContaining('data-gallery-bg is not base64 of JSON'),
    expect.stringMatching(/did not load: .*lost\.svg/),
  ]);
});

test('fewer than two slides download no slideshow', async ({ page, visit }) => {
  const downloads = recordRequests(page, chunkUrl('slideshow'));
  await visit(siteWith(slideshow({ slides: [] }) + slideshow({ slides: ['red.svg'] })));
  const slideshows = () => porchlight.widgets().filter(({ name }) => name === 'background-slideshow');
  await expect.poll(() => page.evaluate(slideshows)).toMatchObject([{ status: 'mounted' }]);
  await afterNextPaint(page);
  expect(downloads).toEqual([]);
});

test('the slide that a saved page was showing gives way to the running ones', async ({ page, visit }) => {
  const saved = '<div class="bgGallerySlideHolder" id="saved"><div class="bgGallerySlide"></div></div>';
  await visit(siteWith(slideshow().replace('>', `>${saved}`)));
  await expectSlide(page, 'red');
  await expect(page.locator('#saved')).toHaveCount(0);
});
