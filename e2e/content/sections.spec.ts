import { FAR_BELOW, publishedPage } from '../support/pages';
import { chunkUrl, expect, expectAccessible, expectLog, holdRequests, PHONE } from '../support/test';
import { test } from './support';

const accordion = (attributes = '') => `<div data-layout-type="accordion" ${attributes}>
  <div data-content-reference="101">Post</div><div class="flex-element active-item" id="101">Thursdays</div>
  <div data-content-reference="102">Sets</div><div class="flex-element" id="102">Six weeks</div></div>`;
const tabs = (inside = '') => `<div data-layout-type="tabs"><div class="tabsControlContainer">
  <div data-content-reference="1">Wash</div><div data-content-reference="2">Heat</div><div data-content-reference="3">Mend</div></div>
  <div class="group" id="1">Warm water${inside}</div><div class="group" id="2">Cold oven</div><div class="group">Glue</div></div>`;
const CATEGORIES = ['Soups', 'Cakes', 'Drinks'];
const foldingMenu = (attributes) =>
  `<div ${attributes}>${CATEGORIES.map(
    (name) => `<div class="menuCategory"><h3>${name}</h3><span class="menuCatArrow"></span>
    <div class="menuItemsWrapper"><div class="menuItemBox"><p class="menuItemDesc">All our ${name}</p></div></div></div>`,
  ).join('')}</div>`;
const indexedMenu = (style) => `<div class="dmRestaurantMenu">
  <ul class="dmRestaurantMenuDesktopLeftSideList" style="line-height:2">${CATEGORIES.map((name) => `<li>${name}</li>`).join('')}</ul>
  <div class="dmRestaurantMenuDesktopRightSide" style="${style}"><ul>
  ${CATEGORIES.map((name) => `<li class="menuCategory" style="height:900px"><h3>${name}</h3></li>`).join('')}</ul></div></div>`;

test('tabs follow clicks and keys, and leave an accordion inside them to itself', async ({ page, show }) => {
  await show(tabs(accordion()));
  const panel = page.getByRole('tabpanel');
  await expect(page.getByRole('tab')).toHaveText(['Wash', 'Heat', 'Mend']);
  await page.getByRole('button', { name: 'Sets' }).click();
  await expect(page.getByText('Six weeks')).toBeVisible();
  await expect(page.getByText('Thursdays')).toBeVisible();
  await expectAccessible(page, '[data-layout-type=tabs]');

  await page.getByRole('tab', { name: 'Heat' }).click();
  await expect(panel).toHaveText('Cold oven');
  await expect(panel).toHaveClass(/active-tab/);
  for (const [key, name] of [
    ['ArrowRight', 'Mend'],
    ['ArrowRight', 'Wash'],
    ['End', 'Mend'],
    ['ArrowLeft', 'Heat'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
    await expect(panel).toHaveAccessibleName(name);
  }
  await page.keyboard.press('Tab');
  await expect(panel).toBeFocused();
});

test('right to left, the left arrow leads to the next tab', async ({ page, show }) => {
  await show(tabs(), { html: 'lang="ar" dir="rtl"' });
  await page.getByRole('tab', { name: 'Wash' }).press('ArrowLeft');
  await expect(page.getByRole('tabpanel')).toHaveText('Cold oven');
});

test('an accordion honours an early press, keeps one item open, and reports a missing panel', async ({
  page,
  host,
  logs,
}) => {
  const markup = accordion('data-layout-only-one-open="true"').replace(
    /<\/div>$/,
    '<div data-content-reference="9">Lost</div></div>',
  );
  const release = await holdRequests(page, chunkUrl('sections'));
  const { url } = await host({ 'index.html': publishedPage({ content: markup }) });
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.getByText('Sets').click();
  release();
  await expect(page.getByRole('button', { expanded: true })).toHaveText('Sets');
  await expect(page.getByText('Thursdays')).toBeHidden();
  await page.getByRole('button', { name: 'Sets' }).press('Space');
  await expect(page.getByText('Six weeks')).toBeHidden();
  await expectLog(logs, /no panel has the id "9"/);
});

test('every panel shows when the code never arrives', async ({ page, visit }) => {
  await page.route(chunkUrl('sections'), (route) => route.abort());
  await visit(publishedPage({ content: tabs(), head: '<style>.tabsControlContainer~.group{display:none}</style>' }));
  await expect(page.getByText('Cold oven')).toBeVisible();
});

test("a desktop menu's list scrolls the right side alone, if that scrolls", async ({ page, show }) => {
  await show(indexedMenu('height:300px;overflow:auto') + FAR_BELOW);
  await page.getByRole('button', { name: 'Drinks' }).click();
  await expect(page.getByRole('heading', { name: 'Drinks' })).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a desktop menu's list scrolls the page otherwise, and moves the focus", async ({ page, show }) => {
  await show(indexedMenu(''));
  await expectAccessible(page, '.dmRestaurantMenu');
  await page.getByRole('button', { name: 'Drinks' }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Drinks' })).toBeInViewport();
  await expect(page.locator('.menuCategory').last()).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const [attributes, atFirst, afterTap] of [
    ['class="dmRestaurantMenu mobile_category_show_all"', CATEGORIES, ['Soups', 'Drinks']],
    [
      'class="dmRestaurantMenu" mobile_category_show_all="false" mobile_category_show_first="true"',
      ['Soups'],
      ['Soups', 'Cakes'],
    ],
    ['class="dmRestaurantMenu mobile_category_show_one"', ['Soups'], ['Cakes']],
  ]) {
    test(`a menu folds with ${attributes}`, async ({ page, show }) => {
      const shown = page.locator('.menuItemDesc:visible');
      const described = (names) => names.map((name) => `All our ${name}`);
      await show(foldingMenu(attributes), { device: 'mobile' });
      await expect(shown).toHaveText(described(atFirst));
      await page.getByRole('heading', { name: 'Cakes' }).tap();
      await shown.first().tap();
      await expect(shown).toHaveText(described(afterTap));
      await expect(page.locator('.icon-chevron-up[aria-expanded=true]')).toHaveCount(afterTap.length);
      await page.getByRole('button', { name: 'Cakes' }).tap();
      await expect(page.getByText('All our Cakes')).toBeVisible({ visible: !afterTap.includes('Cakes') });
    });
  }
});
