import { test } from '../content/support';
import { FAR_BELOW, publishedPage } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, expectLog } from '../support/test';

const FACEBOOK = /connect\.facebook\.net/;
const TWITTER = /platform\.twitter\.com/;
const FACEBOOK_SDK = `window.inits = 0; window.FB = { init() { inits++; }, XFBML: { parse(root) {
  for (const widget of root.querySelectorAll('.fb-page')) widget.innerHTML = '<iframe title="Page"></iframe>';
} } }; fbAsyncInit();`;
const TWITTER_WIDGETS = `window.twttr = { widgets: { load(root) {
  for (const link of root.querySelectorAll('a.twitter-timeline')) {
    const frame = Object.assign(document.createElement('iframe'), { title: 'Timeline', height: 40 });
    Object.assign(frame.dataset, link.dataset, { href: link.href });
    link.replaceWith(frame);
  }
} } };`;
const PAGE = `<div><div class="fb-page" data-href="https://www.facebook.com/pots"><blockquote><a href="https://www.facebook.com/pots"></a></blockquote></div></div>`;
const feed = (type, name = '@pots', more = '') =>
  `<div class="dmTwitterFeed" twitterType="${type}" twitterUserName="${name}" ${more}></div>`;

test("Facebook's SDK loads once, in the page's language, when its widgets come near", async ({
  page,
  visit,
  serveScript,
}) => {
  const asked = await serveScript(FACEBOOK, FACEBOOK_SDK);
  await visit(publishedPage({ content: FAR_BELOW + PAGE + PAGE, html: 'lang="de"' }));
  await afterNextPaint(page);
  expect(asked).toEqual([]);
  await page.evaluate(() => scrollTo(0, 5000));
  await expect(page.getByTitle('Page')).toHaveCount(2);
  expect(asked).toEqual(['https://connect.facebook.net/de_DE/sdk.js']);
  expect(await page.evaluate(() => inits)).toBe(1);
});

test('a feed waits 600 ms, passes its settings on, and keeps a link for each of four types', async ({
  page,
  show,
  serveScript,
}) => {
  await serveScript(TWITTER, TWITTER_WIDGETS);
  await page.addInitScript(() => {
    const nativeTimeout = setTimeout;
    window.delayed = [];
    window.setTimeout = (task, delay, ...rest) =>
      delay === 600 ? delayed.push(task) : nativeTimeout(task, delay, ...rest);
  });
  await show(
    feed('Profile', '@pots', 'numberOfTweets="3" hideHeaderFooter="true" lang="FR"') +
      feed('ProfileReplies') +
      feed('Other') +
      feed('Search', '<b>#mugs'),
  );
  await page.waitForFunction(() => delayed.length === 3);
  await expect(page.locator('.twitter-timeline,iframe')).toHaveCount(0);
  await page.evaluate(() => delayed.map((task) => task()));
  await expect(page.getByTitle('Timeline')).toHaveCount(3);
  expect(
    await page.getByTitle('Timeline').evaluateAll((frames) => frames.map(({ dataset }) => ({ ...dataset }))),
  ).toEqual([
    { href: 'https://twitter.com/pots', tweetLimit: '3', chrome: 'noheader nofooter', lang: 'fr', dnt: 'true' },
    { href: 'https://twitter.com/pots', showReplies: 'true', lang: 'en', dnt: 'true' },
    { href: 'https://twitter.com/pots/likes', lang: 'en', dnt: 'true' },
  ]);
  await expect(page.getByRole('link', { name: 'See @pots on X' })).toHaveCount(3);
  await expect(page.getByRole('link', { name: 'See posts about <b>#mugs on X' })).toHaveAttribute(
    'href',
    'https://twitter.com/search?q=%3Cb%3E%23mugs',
  );

  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.locator('.dmTwitterFeed *')).toHaveCount(0);
});

test('in opt-in mode each service waits for its own placeholder', async ({ page, show, serveScript }) => {
  const facebook = await serveScript(FACEBOOK, FACEBOOK_SDK);
  const twitter = await serveScript(TWITTER, TWITTER_WIDGETS);
  await show(feed('Profile') + PAGE, { config: { consent: 'opt-in' } });
  await expect(page.getByRole('button', { name: 'Load Facebook' })).toBeVisible();
  expect(twitter).toEqual([]);
  await page.getByRole('button', { name: 'Load X' }).click();
  await expect(page.getByTitle('Timeline')).toBeVisible();
  expect(facebook).toEqual([]);
  await page.getByRole('button', { name: 'Load Facebook' }).press('Enter');
  await expect(page.getByTitle('Page')).toBeVisible();
});

test('a blocked or malformed service leaves a link and a log line', async ({ page, show, serveScript, logs }) => {
  await serveScript(FACEBOOK);
  await serveScript(TWITTER, '/* over quota */');
  await show(`${PAGE + feed('Profile')}<div class="fb-page" data-href="javascript:void 0"></div>`);
  await expectLog(logs, /Facebook did not load/);
  await expectLog(logs, /X did not load: .* did not define twttr/);
  await expectLog(logs, /data-href is not the address/);
  await expect(page.getByRole('link')).toHaveText(['Visit us on Facebook', 'See @pots on X']);
  await expectAccessible(page, '#dm');
});

test('a service that draws nothing is reported', async ({ page, show, serveScript, logs }) => {
  await page.clock.install();
  const asked = await serveScript(FACEBOOK, '');
  await show(PAGE);
  await expect.poll(() => asked).toHaveLength(1);
  await page.clock.fastForward(15_000);
  await expectLog(logs, /Facebook has shown nothing after 15 s/);
});

test('the closed Like and Comments widgets become links, and contact nobody', async ({ page, show, serveScript }) => {
  const asked = await serveScript(FACEBOOK, FACEBOOK_SDK);
  const { url } = await show(
    '<div class="fb-like" data-href="https://facebook.com/pots"></div><div class="fb-comments" data-href="http://old.test/"></div>',
  );
  expect(await page.getByRole('link').evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    'https://facebook.com/pots',
    `https://www.facebook.com/sharer/sharer.php?u=${encodeURIComponent(`${url}/`)}`,
  ]);
  expect(asked).toEqual([]);
});
