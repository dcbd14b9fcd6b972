import { afterNextPaint, expect, expectAccessible, link, mounted, PHONE, swipe, test } from '../support/test';
import { header, inDirection, listItems, navPage } from './markup';

const trigger = (id) => `<div id="${id}" style="width:44px;height:44px"></div>`;
const menuButton = (page) => page.getByRole('button', { name: 'Menu' });
const expectOpen = (page, isOpen) => expect(menuButton(page)).toHaveAttribute('aria-expanded', `${isOpen}`);

test('More shows the items past NavbarSize, and Less folds them again', async ({ page, visit }) => {
  const content = `<ul id="dmNav"><li class="dmHideFromNav" hidden><a href="/x">Left out</a></li>${listItems(7)}</ul>`;
  await visit(navPage({ content }));
  await expect(page.getByRole('link')).toHaveCount(5);
  await page.getByRole('button', { name: 'More Options' }).press('Enter');
  await expect(link(page, 'Page 6')).toBeFocused();
  await expectAccessible(page, '#dmNav');
  await page.getByRole('button', { name: 'Less Options' }).click();
  await expect(page.getByRole('link')).toHaveCount(5);
});

for (const direction of ['ltr', 'rtl']) {
  test(`the links menu moves what does not fit under More (${direction})`, async ({ page, visit }) => {
    const template = '<li class="desktopTopNavBtnHidden dmHideFromNav"><a href="#">Template</a></li>';
    const shell = `<div class="desktopNavWrapper" data-items="8"><ul>${template}${listItems(9, 'desktopTopNav')}</ul></div>`;
    const css =
      '.desktopNavWrapper>ul{display:flex;flex-wrap:wrap}.desktopTopNav{width:120px}.desktopTopNav .dmNavigation{background:navy}';
    await visit(navPage({ shell, css, html: inDirection(direction) }));
    await expect(page.locator('.innerUl li')).toHaveText(['Page 9']);
    await page.setViewportSize({ width: 500, height: 700 });
    await expect(page.locator('.innerUl li')).toHaveCount(6);
    await page.getByRole('button', { name: 'More Options' }).press('ArrowDown');
    await expect(link(page, 'Page 4')).toBeFocused();
    await expect(page.locator('.innerUl'), "the site's look for sub-menus").toHaveCSS(
      'background-color',
      'rgb(0, 0, 128)',
    );
    await expect(link(page, 'Page 9')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 1280, height: 700 });
    await expect(page.locator('.innerUl li')).toHaveCount(1);
  });
}

test('the links menu is arranged again when the style sheet comes late', async ({ page, visit }) => {
  await visit(navPage({ shell: `<div class="desktopNavWrapper"><ul>${listItems(9, 'desktopTopNav')}</ul></div>` }));
  await mounted(page, 'links-menu');
  await afterNextPaint(page);
  await page.addStyleTag({ content: '.desktopNavWrapper>ul{display:flex;flex-wrap:wrap}.desktopTopNav{width:300px}' });
  await expect(page.locator('.innerUl li')).toHaveCount(6);
});

test('dragging the floating nav past 10 px scrolls it and vetoes the link', async ({ page, visit }) => {
  const shell = `<div id="upperFloatingNav"><ul id="upperFloatingNavigation" style="display:flex">${listItems(40)}</ul></div>`;
  await visit(navPage({ shell }));
  const drag = async (distance) => {
    await page.mouse.move(150, 20);
    await page.mouse.down();
    await page.mouse.move(150 - distance, 20, { steps: 3 });
    await page.mouse.up();
  };
  await drag(15);
  await afterNextPaint(page);
  expect(await page.locator('ul').evaluate((strip) => [strip.scrollLeft, location.pathname])).toEqual([15, '/']);
  await drag(5);
  await expect(page).toHaveURL(/p3$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [attributes, edge, y, closing] of [
    ['id="slideDownNav"', 'top', 250, -1],
    ['id="slideUpNav"', 'bottom', 600, 1],
    ['class="popupNavMain"', 'top'],
  ]) {
    test(`${attributes} opens by tap and key, and closes`, async ({ page, visit }) => {
      const bar = header(trigger('slideDownTrigger'), '', `position:fixed;${edge}:0`);
      await visit(navPage({ shell: `${bar}<div ${attributes}><ul class="dmNavigation">${listItems(6)}</ul></div>` }));
      await expect(link(page, 'Page 1')).toBeHidden();
      await menuButton(page).press('Enter');
      await page.keyboard.press('Tab');
      await expect(link(page, 'Page 1')).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(menuButton(page)).toBeFocused();
      await expect(link(page, 'Page 1')).toBeHidden();

      await menuButton(page).tap();
      await link(page, 'Page 6').tap({ trial: true });
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
      if (closing) await swipe(page, { x: 200, y }, { y: closing * 24 });
      else await menuButton(page).tap();
      await expect(link(page, 'Page 1')).toBeHidden();
    });
  }

  for (const [device, direction, shift] of [
    ['mobile', 'ltr', 190],
    ['tablet', 'rtl', -240],
  ]) {
    test(`the slide-right nav moves the page by ${shift} px (${device}, ${direction})`, async ({ page, visit }) => {
      const shell = `<div id="dmSlideRightNavLeft" class="menuClosed"><ul id="leftSidebar">${listItems(40)}</ul></div>
        <div id="dmSlideRightNavRight"><div id="slideRightNav">${trigger('toggleMenuTrigger')}</div>
        <div id="iscrollBody"><a href="/away" style="display:block;height:2000px">Away</a></div></div>`;
      await visit(navPage({ shell, device, content: '', html: inDirection(direction) }));
      const sign = Math.sign(shift);
      const fromEdge = (distance) => ({ x: sign > 0 ? distance : 390 - distance, y: 300 });
      const expectShift = (pixels) =>
        expect.poll(async () => (await page.locator('#dmSlideRightNavRight').boundingBox()).x).toBe(pixels);

      await swipe(page, fromEdge(10), { x: sign * 40 });
      await expectShift(shift);
      await swipe(page, fromEdge(100), { y: -200 });
      await expect(link(page, 'Page 1')).not.toBeInViewport();
      await swipe(page, fromEdge(100), { x: -sign * 18 });
      await expectOpen(page, true);
      await swipe(page, fromEdge(100), { x: -sign * 30 });
      await expectShift(0);

      await menuButton(page).tap();
      await expectShift(shift);
      await page.touchscreen.tap(fromEdge(350).x, 300);
      await expectShift(0);
      expect(new URL(page.url()).pathname).toBe('/');
    });
  }
});
