import { toBase64Json } from '../support/pages';
import { chunkUrl, expect, expectAccessible, expectLog, mounted, PHONE, swipe, test } from '../support/test';
import { accordion, reactSlider, remount, siteWith, slider } from './markup';

const STILL = "{'isAutoPlay':false,'controlNav':true,'animationDuration':50}";
const slideOf = (page, number) => page.locator(`[role=group][aria-label^="Slide ${number} of"]`);
const button = (page, name) => page.getByRole('button', { name });

async function expectShowing(page, number) {
  await expect(slideOf(page, number)).toHaveAttribute('aria-hidden', 'false');
  await expect(slideOf(page, number)).toBeInViewport({ ratio: 0.99 });
  await expect(slideOf(page, number)).toHaveCSS('opacity', '1');
  await expect(page.getByText(`Title ${number}`)).toBeVisible();
  await expect(page.locator('.porchlight-gliding')).toHaveCount(0);
}

test('the classic slider moves by arrows, dots, keys and a drag, and wraps', async ({ page, visit, logs }) => {
  await visit(siteWith(`${slider(STILL)}<p id="slide-2">Linked from the second slide</p>`));
  await expectShowing(page, 1);
  await remount(page);
  await expect(slideOf(page, 1)).toHaveCSS('background-image', /full\/1/);
  await button(page, 'Previous slide').click();
  await expectShowing(page, 3);
  await expect(page.locator('.flex-active-slide .animated.fadeInUp')).toHaveText('Title 3');
  await button(page, 'Next slide').press('Enter');
  await expectShowing(page, 1);
  await button(page, 'Slide 2 of 3').click();
  await expectShowing(page, 2);
  await page.keyboard.press('ArrowLeft');
  await expectShowing(page, 1);
  await page.mouse.move(600, 100);
  await page.mouse.down();
  await page.mouse.move(400, 100, { steps: 3 });
  await page.mouse.up();
  await expectShowing(page, 2);
  await expect(page).not.toHaveURL(/#/);
  await page.setViewportSize({ width: 700, height: 600 });
  await expectShowing(page, 2);
  await expect(page.getByRole('link')).toHaveCount(1);
  await expectAccessible(page, '.dmImageSlider');
  await page.getByText('Title 2').click();
  await expect(page).toHaveURL(/#slide-2$/);
  expect(logs).toEqual([]);
});

test('autoplay advances, and rests when paused, hovered or off screen', async ({ page, visit }) => {
  await page.clock.install();
  const options = '{isFade: true, slideshowSpeed: 600000, animationDuration: 0, pauseOnHover: true}';
  await visit(siteWith(`${slider(options, 5)}<div style="height:3000px"></div>`));
  const current = page.locator('.flex-active-slide');
  const afterInterval = () => page.clock.fastForward(600_000).then(() => current.innerText());
  await expect.poll(afterInterval).toBe('Title 2');
  await page.mouse.move(600, 100);
  expect(await afterInterval()).toBe('Title 2');
  await button(page, 'Pause slides').click();
  await page.mouse.move(600, 500);
  expect(await afterInterval()).toBe('Title 2');
  await button(page, 'Play slides').click();
  expect(await afterInterval()).toBe('Title 3');
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(current).not.toBeInViewport();
  expect(await afterInterval()).toBe('Title 3');
});

test('reduced motion starts it paused, and a random order keeps every slide', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(siteWith(slider('{randomize: true}', 12)));
  await expect(button(page, 'Play slides')).toBeVisible();
  const titles = await page.locator('.slide-title').allTextContents();
  expect(new Set(titles).size).toBe(12);
  expect(titles).not.toEqual([...titles].sort((a, b) => a.slice(6) - b.slice(6)));
  await expect(page.locator('.fadeInUp')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const [name, options, html, x] of [
    ['a track', STILL, 'lang="en"', -250],
    ['a fade', '{isFade: true, isAutoPlay: false}', 'lang="en"', -250],
    ['a right-to-left track', STILL, 'lang="fa" dir="rtl"', 250],
  ]) {
    test(`${name} follows a swipe with no library, then its arrow`, async ({ page, visit }) => {
      let fetches = 0;
      page.on(
        'request',
        (request) => ['glider', 'lite'].some((chunk) => chunkUrl(chunk).test(request.url())) && fetches++,
      );
      await visit(siteWith(slider(options), { html }));
      await expectShowing(page, 1);
      await swipe(page, { x: 195 - x / 2, y: 80 }, { x });
      await expectShowing(page, 2);
      expect(fetches).toBe(0);
      expect((await button(page, 'Next slide').boundingBox()).x < 195).toBe(x > 0);
      await button(page, 'Next slide').tap();
      await expectShowing(page, 3);
      await swipe(page, { x: 195 - x / 2, y: 80 }, { x });
      await expectShowing(page, 1);
      await swipe(page, { x: 195 + x / 2, y: 80 }, { x: -x });
      await expectShowing(page, 3);
    });
  }

  test('a React slider that is wider than its frame opens on its first slide, and fills its repeats', async ({
    page,
    visit,
  }) => {
    const markup = reactSlider({ slidesData: slidesData.slice(0, 3) }, { inView: 3 }).replace(
      '"actual-slider"><div style="',
      '"actual-slider" style="overflow:hidden"><div style="left:-100%;width:300%;',
    );
    await visit(siteWith(markup));
    await expectShowing(page, 1);
    await expect(slideOf(page, 2)).toHaveAttribute('inert');
    await button(page, 'Next slide').tap();
    await expectShowing(page, 2);
    await expect(slideOf(page, 4).getByAltText('Pot 1')).toHaveCount(1);
  });
});

test('bad options, no slides and a lost glider are logged, and the slides still turn', async ({
  page,
  visit,
  logs,
}) => {
  await page.route(chunkUrl('glider'), (route) => route.abort());
  await visit(siteWith(slider('{}', 0) + slider('{isFade: (window.ran = true)}')));
  await button(page, 'Next slide').click();
  await expectShowing(page, 2);
  for (const cause of ['has no slides', 'sliderscriptparams cannot be read', 'without animation']) {
    expect(logs.join()).toContain(cause);
  }
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('without their chunks, slides and answers are still shown', async ({ page, visit }) => {
  for (const name of ['image-slider', 'accordion']) await page.route(chunkUrl(name), (route) => route.abort());
  await visit(siteWith(accordion() + slider(STILL)));
  await expect(page.getByAltText('Pot 3')).toBeVisible();
  await expect(page.getByText('Answer 3')).toBeInViewport();
});

const slidesData = [1, 2, 3, 4].map((n) => ({ media: { type: 'IMAGE', imgSrc: `/full/${n}.svg`, alt: `Pot ${n}` } }));

for (const wrapper of ['slider-filmRole', 'fade-wrapper']) {
  test(`the React slider's ${wrapper} takes its pictures from the page, and remembers them`, async ({
    page,
    visit,
  }) => {
    const props = { slidesData, autoPagination: { on: true, intervalInSeconds: 600 } };
    await visit(siteWith(reactSlider(props, { wrapper })));
    await expect(page.getByAltText('Pot 2')).toHaveCount(1);
    await expect(page.getByAltText('Pot 4')).toHaveCount(0);
    await remount(page);
    await button(page, 'Previous slide').click();
    await expectShowing(page, 4);
    await expect(page.getByAltText('Pot 4')).toHaveJSProperty('naturalWidth', 200);
    await expect(page.locator('.on[aria-current=true]')).toHaveText('4');
    await expect(page.locator('[data-auto$=slideSlotActive]')).toContainText('Title 4');
    await expect(button(page, 'Pause slides')).toHaveCount(1);
  });
}

test('a slide whose picture fails shows no broken image, and unreadable settings are logged', async ({
  page,
  visit,
  logs,
}) => {
  const unreadable = accordion({ closeOthers: 'x' }).replace('"x"', 'window.x');
  await visit(siteWith(reactSlider({ slidesData }) + unreadable, { pictures: 0 }));
  for (const number of [1, 2]) await expect(slideOf(page, number).locator('img')).toHaveCSS('opacity', '0');
  await expectLog(logs, /accordion.*settings never came/);
});

test('with no settings the React slider runs from its markup, and takes them late', async ({ page, visit }) => {
  await visit(siteWith(reactSlider(undefined, { inView: 2 })));
  await button(page, 'Previous slide').click();
  await expectShowing(page, 3);
  await expectShowing(page, 4);
  await page.evaluate((props) => SSRRuntime.RuntimeReactHelpers.initiateWidget({ id: '7', props }), { slidesData });
  await expect(page.getByAltText('Pot 2')).toBeInViewport();
});

for (const props of [{ firstExpanded: true, closeOthers: true }, undefined]) {
  test(`the accordion opens and closes ${props ? 'one at a time' : 'with no settings'}`, async ({ page, visit }) => {
    await visit(siteWith(accordion(props)));
    await mounted(page, 'accordion');
    await remount(page);
    await expect(page.getByRole('link')).toHaveText(['Answer 1']);
    await button(page, 'Question 3').press('Space');
    await expect(page.getByRole('link')).toHaveText(props ? ['Answer 3'] : ['Answer 1', 'Answer 3']);
    await expect(page.getByText('Answer 3')).toBeInViewport();
    await expect(page.locator('[aria-expanded=true] .minus')).toHaveCount(props ? 1 : 2);
    await expectAccessible(page, '[dmle_extension]');
    await button(page, 'Question 3').click();
    await expect(page.getByText('Answer 3')).toBeHidden();
  });
}

test('a slider fetches its next picture, and those a visitor can reach once they use it', async ({ page, visit }) => {
  await visit(siteWith(`<div style="height:99px"></div>${slider("{'isAutoPlay':false}", 8)}`));
  const painted = () =>
    page
      .locator('.slides>li')
      .evaluateAll((all) => all.flatMap(({ style }, at) => (style.backgroundImage ? at + 1 : [])));
  await expect.poll(painted).toEqual([1, 2]);
  await page.locator('.flex-prev').hover();
  await expect.poll(painted).toEqual([1, 2, 3, 7, 8]);
});

test("a slider's pause button looks the same once a background has added its own", async ({ page, visit }) => {
  const slides = toBase64Json({ slides: ['/full/1.svg', '/full/2.svg'] });
  await visit(siteWith(`${slider('{}')}<div id="row" hidden style="height:99px" data-gallery-bg="${slides}"></div>`));
  const look = () =>
    page.getByRole('button', { name: 'Pause slides' }).evaluate((button) => {
      const { backgroundImage, borderWidth } = getComputedStyle(button, '::before');
      return [button.offsetWidth, backgroundImage, borderWidth];
    });
  const alone = await look();
  await page.locator('#row').evaluate((row) => row.removeAttribute('hidden'));
  await expect(page.getByRole('button', { name: 'Pause background slideshow' })).toBeVisible();
  expect(await look()).toEqual(alone);
});
