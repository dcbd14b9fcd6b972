import { GAP, siteWith } from '../support/moving-rows';
import { toBase64Json } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, PHONE, recordRequests, scrollPage, test } from '../support/test';

const allMounted = (page) =>
  page.waitForFunction(() => porchlight.widgets().every(({ status }) => status === 'mounted'));

test.describe('parallax', () => {
  test.use({ viewport: { width: 1000, height: 800 } });
  const band = (id, classes) =>
    `<div id="${id}" class="${classes}" style="height:200px;background:url(red.svg) center/cover"></div>`;

  test('runs from 100 px to -100 px, follows a moved row, and is undone', async ({ page, visit }) => {
    const still = band('still', 'dmSectionParallaxNew dmSectionNoParallax');
    await visit(siteWith(GAP + band('band', 'dmSectionParallaxNew') + still + GAP));
    const expectAt = async (top, offset) => {
      await scrollPage(page, top);
      await expect(page.locator('#band')).toHaveCSS('background-position', `50% ${offset}px`);
    };
    await expectAt(2205, 99);
    await expectAt(2700, 0);
    await expectAt(3195, -99);
    await page.evaluate(() => document.querySelector('#band').previousSibling.style.setProperty('height', '3500px'));
    await expectAt(2950, 50);
    await expect(page.locator('#still')).toHaveCSS('background-position', '50% 50%');
    await page.evaluate(() => porchlight.unmount(document.body));
    await expect(page.locator('#band')).toHaveCSS('background-position', '50% 50%');
  });

  test("honours the wrapper's own selector, and reduced motion", async ({ page, visit }) => {
    await visit(siteWith(`<div data-background-parallax-selector=".banner">${band('band', 'banner')}</div>${GAP}`));
    await expect(page.locator('#band')).toHaveCSS('background-position', '50% -60px');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.reload();
    await allMounted(page);
    await afterNextPaint(page);
    await expect(page.locator('#band')).toHaveCSS('background-position', '50% 50%');
  });
});

test.describe('entrances', () => {
  const head = `<style id="hideAnimFix">.dmDesktopBody [data-anim-desktop],[data-anim-extended]{visibility:hidden!important}</style>`;
  const block = (id, attributes = 'data-anim-desktop="fadeInUp"') =>
    `<p id="${id}" ${attributes}><a href="#${id}">Block ${id}</a></p>`;
  const extended = (settings, device = 'desktop') =>
    `data-anim-extended="${toBase64Json({ [device]: { trigger: 'entrance', ...settings } })}"`;
  const expectOpacity = (page, id, opacity) => expect(page.locator(`#${id}`)).toHaveCSS('opacity', `${opacity}`);
  const animationsOf = (page, id) => page.locator(`#${id}`).evaluate((element) => element.getAnimations().length);

  test('hide only what is below the fold, and play once', async ({ page, visit }) => {
    const pageAnimation =
      '<style>.animated{animation:99s both}.fadeInUp{animation-name:up}@keyframes up{0%{opacity:0}}</style>';
    await visit(siteWith(block('hero') + GAP + block('late'), { head: head + pageAnimation }));
    await expectOpacity(page, 'late', 0);
    await expect(page.locator('#hero')).toHaveClass('animated fadeInUp');
    await expect(page.locator('#late')).not.toHaveClass(/animated/);
    await expect(page.locator('#hero')).toBeVisible();
    expect(await animationsOf(page, 'hero')).toBe(0);
    await scrollPage(page, 9000);
    await expect.poll(() => animationsOf(page, 'late')).toBe(0);
    await expectOpacity(page, 'late', 1);
    await expect(page.locator('#late')).toHaveClass('animated fadeInUp');

    await scrollPage(page, 0);
    await page.evaluate(() => porchlight.unmount(document.body) ?? porchlight.mount());
    await allMounted(page);
    await afterNextPaint(page);
    expect(await animationsOf(page, 'late')).toBe(0);
  });

  test('show on focus, and in print', async ({ page, visit }) => {
    await visit(siteWith(GAP + block('first', extended({ animation: 'fadeIn', delay: 10 })) + GAP + block('second')));
    await expectOpacity(page, 'first', 0);
    await expectOpacity(page, 'second', 0);
    await page.keyboard.press('Tab');
    expect(await animationsOf(page, 'first')).toBe(0);
    await page.pdf();
    await expectOpacity(page, 'second', 1);
  });

  test('hide nothing under reduced motion, with broken settings or without their chunk', async ({
    page,
    visit,
    logs,
  }) => {
    const blocks =
      block('good') + block('broken', 'data-anim-extended="{"') + block('unset', extended({ animation: null }));
    await visit(siteWith(GAP + blocks, { head }));
    await expectOpacity(page, 'good', 0);
    await expect.poll(() => logs).toEqual([expect.stringContaining('data-anim-extended is not base64 of JSON')]);
    for (const id of ['broken', 'unset']) await expectOpacity(page, id, 1);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectOpacity(page, 'good', 1);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.route(chunkUrl('entrance'), (route) => route.abort());
    await page.reload();
    await expect(page.locator('#good[data-porchlight-failed]')).toBeVisible();
    await expectOpacity(page, 'good', 1);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('use their timing and direction, and never widen the page', async ({ page, visit }) => {
      const settings = { animation: 'slideInCombo', dir: 'right', duration: '2', delay: 10, intensity: 0.5 };
      await visit(siteWith(GAP + block('late', extended(settings, 'mobile')), { device: 'mobile' }));
      await expectOpacity(page, 'late', 0);
      await scrollPage(page, 9000);
      await expect(page.locator('#late')).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 120, 0)');
      const timing = await page.evaluate(() => document.querySelector('#late').getAnimations()[0].effect.getTiming());
      expect(timing).toMatchObject({ duration: 2000, delay: 10_000 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });

    test("download nothing for `none`, another device's settings or parallax", async ({ page, visit }) => {
      const downloads = recordRequests(page, chunkUrl('entrance'));
      const blocks = block('a') + block('b', 'data-anim-mobile="none"') + block('c', extended({ animation: 'fadeIn' }));
      await visit(siteWith(`${GAP}${blocks}<div class="dmSectionParallaxNew"></div>`, { device: 'mobile', head }));
      expect(await page.evaluate(() => porchlight.widgets().map(({ name }) => name))).toEqual(['layout', 'page']);
      await expect(page.locator('#c')).toBeVisible();
      expect(downloads).toEqual([]);
    });
  });
});
