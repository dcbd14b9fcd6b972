import { HOSTS } from '../support/hosts';
import { expect, link, scrollOf, test, widgetsSettled } from '../support/test';
import { blogList, blogSite, card, SEARCH, shopSite } from './sites';

const rows = (page) => page.locator('[data-repeater-container] li');
const titles = (page) => page.locator('.postTitle');
// Taller than the screen, so that the published page is too short to hold the reader's place.
const head = '<style>.postArticle, .dmRssItem, [data-repeater-container] li { height: 900px }</style>';
const template = '<template data-row><li><a href="secret.html">{{Name}}</a></li></template>';

async function open(page, url) {
  await page.goto(url);
  await widgetsSettled(page);
}

/** Follows a link, comes back, and expects to be where the link was pressed. */
async function leaveAndReturn(page, name, isSwapped) {
  await page.evaluate(() => (window.isSameDocument = true));
  await link(page, name).scrollIntoViewIfNeeded();
  const position = await scrollOf(page);
  await link(page, name).click();
  await expect(link(page, name)).toHaveCount(0);
  await widgetsSettled(page);
  expect(await page.evaluate(() => !!window.isSameDocument)).toBe(isSwapped);
  await page.goBack();
  await expect(link(page, name)).toBeInViewport();
  await expect.poll(() => scrollOf(page)).toBe(position);
}

for (const [way, publish] of Object.entries(HOSTS)) {
  for (const isSwapped of [false, true]) {
    const options = { head, parameters: { AllowAjax: isSwapped } };

    test.describe(`${way}, ${isSwapped ? 'with' : 'without'} swaps`, () => {
      test("Back keeps a collection's filters, order and page", async ({ page, host, standIn }) => {
        const home = await publish({ host, standIn }, shopSite({ template, ...options }));
        await open(page, `${home}?from=mail`);
        await page.getByLabel('Mug').check();
        await page.getByLabel('Sort by').selectOption('Dearest');
        await expect(rows(page)).toHaveText(['Damson', 'Cedar']);
        await leaveAndReturn(page, 'Cedar', isSwapped);
        await page.getByLabel('Page 2').click();
        await expect(page).toHaveURL(`${home}?from=mail&pots.is.Kind=Mug&pots.sortdown=Price&page.101=2`);
        await leaveAndReturn(page, 'Ash', isSwapped);
        await expect(rows(page)).toHaveText(['Ash']);
        await expect(page.getByLabel('Mug')).toBeChecked();
        await page.getByRole('button', { name: 'Clear' }).click();
        await expect(page).toHaveURL(`${home}?from=mail`);
      });

      test('Back keeps loaded posts and search results', async ({ page, host, standIn }) => {
        const list = blogList(card('one'))
          .replace('visible-items="2"', 'visible-items="1"')
          .replace('row="2"', 'row="1"');
        const home = await publish({ host, standIn }, blogSite(SEARCH + list, options));
        await open(page, home);
        for (const count of [2, 3]) {
          await page.getByRole('button', { name: 'More' }).click();
          await expect(titles(page)).toHaveCount(count);
        }
        await leaveAndReturn(page, 'three', isSwapped);
        await expect(titles(page)).toHaveText(['one', 'two', 'three']);

        await open(page, `${home}?searchTerm=l`);
        await expect(page.locator('.porchlight-list-notice')).toBeVisible();
        await page.getByRole('button', { name: 'More' }).click();
        await leaveAndReturn(page, 'two', isSwapped);
        await expect(titles(page)).toHaveText(['one', 'two']);
        await expect(page.getByRole('textbox')).toHaveValue('l');
        await expect(page.locator('.porchlight-list-notice')).toHaveText('Posts about “l”');
      });
    });
  }
}

test('a shared address shows its list, and a page past the end shows the last', async ({ page, visit }) => {
  await visit(shopSite(), { path: '/?pots.btwn.Price=10..&pots.search=a&pots.sort=Name&page.101=9&pots.nonsense.x=1' });
  await expect(rows(page)).toHaveText(['Damson']);
  await expect(page.getByLabel('From')).toHaveValue('10');
  await expect(page.getByLabel('Search')).toHaveValue('a');
});

test('a list that was made longer grows again, although the reader left from far below it', async ({ page, visit }) => {
  const after = '<a class="show-more-link">Show more</a>';
  await visit(shopSite({ head, after, bodyEnd: '<p style="margin-top:4000px"><a href="secret.html">Away</a></p>' }));
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows(page)).toHaveCount(4);
  await leaveAndReturn(page, 'Away', false);
  await expect(rows(page)).toHaveCount(4);
});

test('the older feed list keeps its posts too', async ({ page, visit }) => {
  await visit(blogSite('<div id="dmMorePostsButton">More</div>', { head }));
  await page.getByRole('button', { name: 'More' }).click();
  await leaveAndReturn(page, 'three', false);
  await expect(page.getByRole('button', { name: 'More' })).toBeHidden();
});

test("Back from an anchor's entry brings that entry's filters", async ({ page, visit }) => {
  await visit(shopSite({ parameters: { AllowAjax: true } }));
  await page.evaluate(() => porchlight.open('router'));
  await page.getByLabel('Bowl').check();
  await expect(rows(page)).toHaveText(['Birch']);
  const content = await page.locator('#dm_content').elementHandle();
  await page.evaluate(() => (location.hash = 'dm'));
  await page.goBack();
  await page.goForward();
  await page.getByLabel('Mug').check();
  await expect(rows(page)).toHaveText(['Ash', 'Birch']);
  expect(await content.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await page.goBack();
  await expect(rows(page)).toHaveText(['Birch']);
  await expect(page.getByLabel('Mug')).not.toBeChecked();
});
