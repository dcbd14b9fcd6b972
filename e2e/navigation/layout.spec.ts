import { expect, expectAccessible, link, mounted, test } from '../support/test';
import { listItems, navPage } from './markup';

test('the container is classed by the window, and an old theme marks the body', async ({ page, visit }) => {
  await visit(navPage({ parameters: { ThemeVersion: '19' } }));
  await expect(page.locator('body')).toHaveClass(/dm-legacy-theme/);
  for (const [width, height, level, size] of [
    [1025, 951, 1, 'desktop'],
    [1024, 950, 2, 'tablet'],
    [768, 890, 3, 'tablet'],
    [767, 800, 4, 'mobile'],
    [400, 700, 5, 'mobile'],
    [400, 620, 6, 'mobile'],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('#dm-outer-wrapper')).toHaveClass(
      new RegExp(`home\\s+dm-size-${level} dm-width-${size}$`),
    );
  }
});

test('the inner bar and the home link show on inner pages only', async ({ page, visit }) => {
  const shell = '<a class="dmHome" href="#"></a><div id="innerBar"><span class="innerPageTitle"></span>.</div>';
  const pageFor = (alias, NavigationAreaParams) =>
    navPage({
      shell,
      alias,
      css: '.dmHome{padding:12px}',
      parameters: { HomeUrl: '/start', ThemeVersion: '20', NavigationAreaParams },
    });
  const { url } = await visit({
    'index.html': pageFor('home', {}),
    'about.html': pageFor('about', { NavbarLiveHomePage: 'https://example.com/?a&b' }),
    'bare.html': pageFor('bare', { ShowBackToHomeOnInnerPages: false }),
  });
  for (const part of ['#innerBar', '.dmHome']) await expect(page.locator(part)).toBeHidden();
  await expect(page.locator('body')).not.toHaveClass(/legacy/);
  await page.goto(`${url}/about.html`);
  await expect(page.locator('#innerBar')).toContainText('Test: about');
  await expect(link(page, 'Home')).toHaveAttribute('href', `${url}/start?url=https%3A%2F%2Fexample.com%2F%3Fa%26b`);
  await page.goto(`${url}/bare.html`);
  await expect(page.locator('.dmHome')).toBeHidden();
});

test('the sidebar expands by key and mouse, and collapses on Escape or a press beside it', async ({ page, visit }) => {
  const shell = `<div id="siteSidebar"><ul>${listItems(2)}</ul><div id="sidebarHamburger" style="height:40px"></div></div>`;
  await visit(
    navPage({
      shell,
      wrapperClass: 'hasGenericSidebar',
      css: '.hasGenericSidebar:not(.sidebarExpanded) ul{display:none}',
    }),
  );
  const opener = page.getByRole('button', { name: 'Menu' });
  await opener.press('Space');
  await expect(link(page, 'Page 1')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await opener.click();
  await expect(link(page, 'Page 1')).toBeVisible();
  await page.mouse.click(600, 600);
  await expect(link(page, 'Page 1')).toBeHidden();
});

const switcherPage = (kind, parameters) =>
  navPage({
    parameters,
    css: '.language a{display:block;padding:8px}.multilingualWidget.dropdown .other-languages{display:none}',
    content: `<div class="multilingualWidget ${kind}"><div class="desktopMultilingual">
      <div class="language current-language"><a href="/">English</a></div>
      <div class="language other-languages"><a href="/fr">Français</a></div></div></div><div class="multilingualWidget"></div>`,
  });

test('the language dropdown works by keyboard and mouse', async ({ page, visit }) => {
  await visit(switcherPage('dropdown'));
  const current = page.getByRole('button', { name: 'English' });
  await current.press('Space');
  await page.keyboard.press('Tab');
  await expect(link(page, 'Français')).toBeFocused();
  await expectAccessible(page, '.dropdown');
  await page.keyboard.press('Escape');
  await expect(link(page, 'Français')).toBeHidden();
  await current.click();
  await link(page, 'Français').click();
  await expect(page).toHaveURL(/fr$/);
});

test('the inline switcher marks the language, and does not switch in the editor', async ({ page, visit }) => {
  await visit(switcherPage('inline', { isInEditor: true }));
  await mounted(page, 'language-switcher');
  await expect(link(page, 'English')).toHaveAttribute('aria-current', 'true');
  await link(page, 'Français').click();
  expect(new URL(page.url()).pathname).toBe('/');
});
