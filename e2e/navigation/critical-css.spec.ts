import { drawerMarkup } from '../support/pages';
import { expect, link, PHONE, scrollPage, test } from '../support/test';
import { item, nav, navPage, topOf } from './markup';

test.use(PHONE);

const CLOSED_ONLY = `body .layout-drawer{position:absolute;top:60px;opacity:0;transform:translateY(-100%)}
body .layout-drawer-overlay{opacity:0;pointer-events:none}nav ul ul{max-height:0;opacity:0;overflow:hidden}`;
const inside = nav(
  item('Shop', '#', item('Mugs', '/mugs')),
  'data-nav-structure="VERTICAL" data-show-vertical-sub-items="HIDE"',
);

test('a drawer and its lists work on a scrolled page whose CSS knows them only closed', async ({ page, visit }) => {
  const shell = drawerMarkup({ attributes: 'data-origin="top"', inside });
  await visit(navPage({ shell, css: CLOSED_ONLY, wrapperClass: 'layout-drawer_fixed-header' }));
  const drawer = page.locator('.layout-drawer');
  await scrollPage(page, 900);
  await page.locator('.layout-drawer-hamburger').tap();
  await expect(drawer).toHaveCSS('opacity', '1');
  await expect.poll(() => topOf(drawer)).toBe(60);
  await link(page, 'Shop').tap();
  await expect(link(page, 'Mugs')).toBeInViewport({ ratio: 1 });
  await page.touchscreen.tap(200, 620);
  await expect(drawer).toHaveCSS('opacity', '0');
  expect(await page.evaluate(() => scrollY)).toBe(900);
});

test('a drawer that the site slides in slowly is left to it', async ({ page, visit }) => {
  const css = 'body .layout-drawer{transition:transform .5s}body .layout-drawer[open]{transform:translateX(20px)}';
  await visit(navPage({ shell: drawerMarkup(), css }));
  await page.locator('.layout-drawer-hamburger').tap();
  await expect(page.locator('.layout-drawer')).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 20, 0)');
  await expect(page.locator('.layout-drawer_shown')).toHaveCount(0);
});

test('on a slow phone, a drawer with no open state in the CSS stays open', async ({ page, visit }) => {
  await visit(navPage({ shell: drawerMarkup(), css: 'body .layout-drawer{transform:translateX(-100%)}' }));
  // The drawer is well on its way when the task after its first frame comes.
  await page.evaluate(() => {
    const setTimeout = window.setTimeout;
    window.setTimeout = (task, delay) => setTimeout(task, delay || 150);
  });
  await page.locator('.layout-drawer-hamburger').tap();
  await expect(page.locator('.layout-drawer_shown')).toBeAttached();
  await link(page, 'Team').tap({ trial: true });
  await expect(page.locator('.layout-drawer')).toHaveAttribute('open');
});
