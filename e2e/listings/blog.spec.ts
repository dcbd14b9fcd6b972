import { publishedPage } from '../support/pages';
import { expect, expectAccessible, test } from '../support/test';
import { blogList, blogSite, card, MARKUP, MORE, recordCalls, SEARCH, STATIC, staticCopy, withSettings } from './sites';

const COMMANDS = '/_dm/s/rt/api/public/wpl/site/test-site';
const titles = (page) => page.locator('.postTitle');
const more = (page) => page.getByRole('button', { name: 'More' });

test("load more adds the site's own posts, and focus follows", async ({ page, visit }) => {
  const calls = await recordCalls(page);
  await visit(blogSite());
  await more(page).press('Enter');
  await expect(titles(page)).toHaveText(['one', 'two', 'three']);
  await expect(page.getByRole('link', { name: 'two' })).toBeFocused();
  await expect(page.getByText('Posts added: 2')).toBeAttached();
  await expect(page.locator('.lastArticle h3')).toHaveText(['three']);
  await expectAccessible(page, '#dm_content');
  await more(page).click();
  await expect(titles(page).last()).toHaveText(MARKUP);
  await expect(more(page)).toHaveCount(0);
  const attributes = {
    'list-layout': 'layout4',
    'visible-items': '2',
    'posts-per-row': '2',
    'more-posts-text': 'More',
  };
  expect(calls[0]).toEqual({
    call: `POST ${COMMANDS}`,
    body: { commandID: 'd1_loadMorePosts', ...attributes, 'from-item': 1, 'shown-posts': ['one'] },
  });
});

test('a failure keeps the button and says so; posts already shown are dropped', async ({ page, visit }) => {
  const calls = await recordCalls(page);
  const replies = [{ body: '<!doctype html>' }, { json: { postList: card('one') + card('new') + MORE } }];
  await page.route('**/wpl/**', (route) => route.fulfill(replies.shift()));
  await visit(blogSite(), { path: '/?preview=true' });
  await more(page).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await more(page).click();
  await expect(titles(page)).toHaveText(['one', 'new']);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(calls[1].call).toBe(`POST ${COMMANDS}?preview=true`);
});

test('the older feed list loads more, and a post hands its back link to the home link', async ({ page, visit }) => {
  const calls = await recordCalls(page);
  await visit(
    blogSite(`<a class="dmHome" href="/">Home</a><a id="dmPostBackToMain" href="/news">Back</a>
    <div class="dmRssItem"><a class="dmRssA" href="/?url=${encodeURIComponent('/one?post_id=7')}">one</a></div>
    <div id="dmMorePostsButton" data-url="/feed?page=2">More</div>`),
  );
  await expect(page.getByText('Back')).toBeHidden();
  await expect(page.locator('.dmHome')).toHaveAttribute('href', /\/news$/);
  await more(page).click();
  await expect(page.locator('.dmRssA')).toHaveText(['one', 'two', 'three', MARKUP]);
  await expect(page.getByRole('link', { name: 'two' })).toBeFocused();
  const body = { commandID: 'loadMorePosts', _url: '/feed?page=2', _morePostsLabel: 'More', _editor: false };
  expect(calls).toEqual([{ call: `POST ${COMMANDS}`, body }]);
});

test('search ignores blanks and composing, finds words in posts, and keeps a term as text', async ({ page, visit }) => {
  const found = publishedPage({ alias: 'found', content: SEARCH + blogList('', { button: '' }) });
  const { url } = await visit({ ...blogSite(), 'found.html': found });
  const input = page.getByRole('textbox', { name: 'Search the blog' });
  await input.fill('  ');
  await input.press('Enter');
  await input.fill('half');
  await input.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await input.fill('GLAZE cafe');
  await input.press('Enter');
  await expect(titles(page)).toHaveText(['two']);
  expect([page.url(), await page.evaluate(() => document.referrer)]).toEqual([
    `${url}/found?searchTerm=GLAZE%20cafe`,
    `${url}/`,
  ]);
  await input.fill('<b>&none');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.locator('.mainBlog')).toHaveText('No posts match “<b>&none”.');
});

test("in the platform's preview, search stays under the site's path", async ({ page, visit }) => {
  await withSettings(page, { exported: false });
  await visit(blogSite(), { path: '/?preview=true' });
  await page.getByRole('textbox').fill('clay');
  const request = page.waitForRequest(/searchTerm/);
  await page.keyboard.press('Enter');
  expect((await request).url()).toMatch(/\/site\/test-site\/found\?preview=true&searchTerm=clay$/);
});

test('a static copy with no search page loads more and searches by itself', async ({ page, visit }) => {
  const calls = await recordCalls(page);
  await withSettings(page, STATIC);
  await visit(await staticCopy(blogSite()), { path: '/copy/' });
  await more(page).click();
  await page.getByRole('textbox').fill('kilns');
  await expect(titles(page)).toHaveCount(3);
  await page.keyboard.press('Enter');
  await expect(titles(page)).toHaveText(['three']);
  await page.getByRole('link', { name: 'three' }).click();
  await expect(page).toHaveURL(/\/copy\/three.html$/);
  expect(calls).toEqual([]);
});

test('the slider moves by its arrows, right to left too', async ({ page, visit }) => {
  const content = blogList(['a', 'b', 'c', 'd'].map((name) => card(name)).join(''), {
    layout: 'list_slider',
    button: '',
  });
  await visit(publishedPage({ content, html: 'lang="ar" dir="rtl"' }));
  const [previous, next] = ['المنشورات السابقة', 'المنشورات التالية'];
  await expect(page.getByLabel(previous)).toBeDisabled();
  await expect(titles(page).last()).not.toBeInViewport();
  await page.getByLabel(next).click();
  await expect(titles(page).last()).toBeInViewport();
  await expect(page.getByLabel(next)).toBeDisabled();
  await expect(page.getByLabel(previous)).toBeEnabled();
});

test('comment counts come from Facebook and Disqus, or are 0', async ({ page, visit }) => {
  const asked = [];
  await page.route('https://graph.facebook.com/**', (route) => {
    const query = Object.fromEntries(new URL(route.request().url()).searchParams);
    asked.push(query);
    const reply = query.id === '/a' ? { json: { engagement: { comment_plugin_count: 1 } } } : { status: 400 };
    return route.fulfill({ ...reply, headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  await page.route('https://pots.disqus.com/count.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `DISQUSWIDGETS = { getCount() {
        document.querySelector('.disqus-comment-count[data-disqus-identifier=known]')?.append('1,204 Comments') } }`,
    }),
  );
  const count = (attributes) => `<p><span class="blog-post-comments-count" ${attributes}></span>.</p>`;
  const labels = 'data-comment="reply" data-comments="replies"';
  const disqus = (id) => count(`data-disqus-short-name="pots" data-disqus-id="${id}" ${labels}`);
  const content = count(`data-href="/a" ${labels}`) + count('data-href="/b"') + disqus('known') + disqus('silent');
  await page.clock.install({ time: 0 });
  await visit(publishedPage({ content }), { config: { commonProps: { 'facebook.accessToken': 'own' } } });
  const counts = page.locator('.blog-post-comments-count');
  await expect(counts).toContainText(['1 reply', '0 value not specified', '1204 replies']);
  await page.clock.fastForward(5000);
  await expect(counts.last()).toHaveText('0 replies');
  expect(asked).toContainEqual({ access_token: 'own', fields: 'engagement', id: '/a' });
});
