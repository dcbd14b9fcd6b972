import { drawerMarkup, publishedPage, TALL_CONTENT } from '../support/pages';
import { chunkUrl, expect, expectAccessible, holdRequests, link, mounted, PHONE, TABLET, test } from '../support/test';
import { header, inDirection, item, listItems, nav, navPage } from './markup';

const items =
  item('Shop', '/shop', item('Mugs', '/mugs') + item('Bowls', '/bowls', item('Small', '/small'))) +
  item('About', '#', item('Story', '/story')) +
  item('Visit', '/visit');
const menuPage = (options) => navPage({ shell: header(nav(items)), ...options });
const allMounted = (page) => expect(page.locator('.unifiednav__item[aria-expanded]')).toHaveCount(3);

test('a mouse opens it, and Escape or leaving closes it', async ({ page, visit }) => {
  await visit(menuPage());
  await allMounted(page);
  await link(page, 'Shop').hover();
  await link(page, 'Bowls').hover();
  await expect(link(page, 'Small')).toBeVisible();
  await expectAccessible(page, 'nav');
  await link(page, 'About').click();
  await expect(link(page, 'Mugs')).toBeHidden();
  await expect(link(page, 'Story')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(link(page, 'Story')).toBeHidden();
  await link(page, 'Shop').hover();
  await page.mouse.move(600, 600);
  await expect(link(page, 'Mugs')).toBeHidden();
});

test('the keyboard reaches every level, and Escape leaves one at a time', async ({ page, visit }) => {
  await visit(menuPage());
  await allMounted(page);
  for (const [key, name] of [
    ['Tab', 'Shop'],
    ['Tab', 'Mugs'],
    ['ArrowDown', 'Bowls'],
    ['ArrowDown', 'Small'],
    ['Escape', 'Bowls'],
    ['ArrowUp', 'Mugs'],
    ['Escape', 'Shop'],
    ['Tab', 'About'],
    ['Enter', 'About'],
    ['Tab', 'Story'],
    ['Tab', 'Visit'],
  ]) {
    await page.keyboard.press(key);
    await expect(link(page, name), `${key} to ${name}`).toBeFocused();
  }
  await expect(page.locator('[aria-expanded=true]')).toHaveCount(0);
});

for (const direction of ['ltr', 'rtl']) {
  test(`lists at the edge stay inside the window (${direction})`, async ({ page, visit }) => {
    const css = 'nav>ul{justify-content:flex-end}ul ul ul{top:0;inset-inline-start:100%}';
    const shell = header(nav(item('Shop', '/shop', item('Bowls', '/bowls', item('Small', '/small')))));
    await visit(menuPage({ css, shell, html: inDirection(direction) }));
    await mounted(page, 'sub-menu');
    await link(page, 'Shop').hover();
    await link(page, 'Bowls').hover();
    for (const name of ['Bowls', 'Small']) await expect(link(page, name)).toBeInViewport({ ratio: 1 });
    const [outer, inner] = [await link(page, 'Bowls').boundingBox(), await link(page, 'Small').boundingBox()];
    expect(Math.abs(outer.x - inner.x)).toBe(200);
  });
}

test('a list too long for the window scrolls, and its own sub-menus can be reached', async ({ page, visit }) => {
  const long = listItems(30) + item('Bowls', '/bowls', item('Small', '/small'));
  const css = 'ul ul ul{top:0;left:100%}';
  await visit(menuPage({ css, shell: header(nav(item('Shop', '/shop', long))) }));
  await mounted(page, 'sub-menu');
  await link(page, 'Shop').hover();
  await link(page, 'Bowls').hover();
  await link(page, 'Small').hover();
  await expect(link(page, 'Small')).toBeInViewport({ ratio: 0.9 });
});

test('a list opens with no open state in the CSS, and is closed after Back', async ({ page, visit }) => {
  await visit(menuPage({ css: 'nav ul ul{display:none;opacity:0;pointer-events:none}' }));
  await mounted(page, 'sub-menu');
  await link(page, 'Shop').hover();
  await link(page, 'Mugs').hover();
  await expect(page.locator('ul ul').first()).toHaveCSS('opacity', '1');
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(link(page, 'Mugs')).toBeHidden();
});

test('the mega menu opens by mouse, and Tab passes through it', async ({ page, visit, logs }) => {
  const links =
    item('Range', '/range').replace('href', 'data-target-page-alias="mega-menu-a1" href') + item('Visit', '/visit');
  const panels =
    '<div id="multi-mega-menu"><div id="mega-menu-a1"><a href="/a">Jugs</a> <a href="/b">Jars</a></div><div id="mega-menu-b2"></div></div>';
  await visit(menuPage({ shell: header(nav(links) + panels) }));
  // The pointer starts in the corner, on the first link.
  await page.mouse.move(600, 600);
  await expect(link(page, 'Jugs')).toBeHidden();
  for (const name of ['Range', 'Jugs', 'Jars', 'Visit']) {
    await page.keyboard.press('Tab');
    await expect(link(page, name)).toBeFocused();
  }
  await expect(link(page, 'Jugs')).toBeHidden();
  await link(page, 'Range').hover();
  await link(page, 'Jars').hover();
  await page.keyboard.press('Escape');
  await expect(link(page, 'Jugs')).toBeHidden();
  expect(logs.join()).toContain('no link names the panel mega-menu-b2');
});

test('a mega menu with no page opens by keyboard, below a header that is not sticky', async ({ page, visit }) => {
  const css = '#multi-mega-menu>div{position:absolute;top:var(--flex-header-height);background:#fff}';
  const shell = `<div id="flex-header" style="height:120px;display:grid;align-items:end">
    <nav><a data-target-page-alias="mega-menu-a1">Range</a></nav></div>
    <div id="multi-mega-menu"><div id="mega-menu-a1"><a href="#jugs">Jugs</a></div></div>`;
  await visit(publishedPage({ shell, head: `<style>${css}</style>`, content: TALL_CONTENT }));
  await page.evaluate(() => scrollTo(0, 40));
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Range' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(link(page, 'Jugs')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('#mega-menu-a1').boundingBox()).y).toBe(80);
});

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('the first tap opens, even before the code has come, and the second follows the link', async ({
    page,
    visit,
  }) => {
    await page.addInitScript(() => (window.IntersectionObserver.prototype.observe = () => {}));
    const release = await holdRequests(page, chunkUrl('sub-menu'));
    await visit({
      'index.html': menuPage({ css: 'ul ul:not([data-sub-menu]){display:none}' }),
      'shop.html': navPage({ alias: 'shop' }),
    });
    await link(page, 'Shop').tap();
    release();
    await expect(link(page, 'Mugs')).toBeVisible();
    await page.touchscreen.tap(600, 600);
    await expect(link(page, 'Mugs')).toBeHidden();
    await link(page, 'Shop').tap({ position: { x: 15, y: 15 } });
    await link(page, 'Shop').tap({ position: { x: 15, y: 15 } });
    await expect(page).toHaveTitle(/shop/);
  });

  test('a list hides after 10 s unless it has the focus, and 1 s after a mouse leaves', async ({ page, visit }) => {
    await page.clock.install();
    await visit(menuPage());
    await allMounted(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    const expectAfter = async (milliseconds, visible) => {
      await page.clock.runFor(milliseconds);
      await expect(link(page, 'Mugs')).toBeVisible({ visible });
    };
    await page.touchscreen.tap(20, 20);
    await expectAfter(9900, true);
    await expectAfter(200, false);
    await page.mouse.move(20, 20);
    await page.mouse.move(600, 600);
    await expectAfter(900, true);
    await expectAfter(200, false);
    await page.keyboard.press('ArrowDown');
    await expectAfter(11_000, true);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a list in the drawer folds by its icon or a pageless parent, and the drawer stays open', async ({
    page,
    visit,
  }) => {
    const inside = nav(items, 'data-nav-structure="VERTICAL" data-show-vertical-sub-items="HIDE"');
    await visit(menuPage({ shell: drawerMarkup({ inside }) }));
    await page.locator('.layout-drawer-hamburger').tap();
    for (const visible of [true, false]) {
      await link(page, 'Shop').locator('.icon').tap();
      await expect(link(page, 'Mugs')).toBeVisible({ visible });
      await link(page, 'About').tap();
      await expect(link(page, 'Story')).toBeVisible({ visible });
    }
    await expect(page.locator('.layout-drawer')).toHaveAttribute('open');
  });

  test('lists stay unfolded where the owner has hidden their toggles', async ({ page, visit }) => {
    const content = nav(items, 'data-nav-structure="VERTICAL" data-show-vertical-sub-items="HIDE"');
    await visit(navPage({ content, css: '.icon{display:none}' }));
    await mounted(page, 'sub-menu');
    await expect(link(page, 'Mugs')).toBeVisible();
  });
});
