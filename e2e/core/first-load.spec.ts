import { header, item, nav, navPage, section, topOf } from '../navigation/markup';
import { drawerMarkup } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, holdRequests, mounted, PHONE, test, widgetsSettled } from '../support/test';

test.use(PHONE);

function recordChunks(page, names) {
  const fetched = new Set();
  page.on('request', (request) => {
    for (const name of names) if (chunkUrl(name).test(request.url())) fetched.add(name);
  });
  return () => names.filter((name) => fetched.has(name));
}

test('the chunks that a page needs at once come down beside the entry', async ({ page, host }) => {
  const fetched = recordChunks(page, ['drawer', 'layers', 'layout', 'sidebar', 'page']);
  const releaseEntry = await holdRequests(page, /porchlight\.js/);
  const { url } = await host({ 'index.html': navPage({ shell: drawerMarkup() }) }, { disabledWidgets: ['page'] });
  await page.goto(url, { waitUntil: 'commit' });
  await expect.poll(fetched).toEqual(['drawer', 'layers', 'layout']);
  releaseEntry();
});

test('a widget that a script adds starts on reInitWidgets', async ({ page, visit }) => {
  await visit(navPage({}));
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('afterbegin', '<div class="dmShare">Share</div>');
    dmAPI.reInitWidgets();
  });
  await mounted(page, 'share');
});

test('what is out of sight waits for the drawer to open, or the page to scroll', async ({ page, visit }) => {
  const fetched = recordChunks(page, ['sub-menu', 'anchors', 'drawer-drag', 'back-to-top']);
  const links = item('Range', '/range', item('Jugs', '/jugs')) + item('Below', '#first');
  const drawer = drawerMarkup({ inside: nav(links, 'data-nav-structure="VERTICAL"') });
  // As on a published page, the drawer is off screen from the first paint.
  const css = '.layout-drawer{position:fixed;width:80%}.layout-drawer:not([open]){transform:translateX(-100%)}';
  await visit(navPage({ shell: `${drawer}<a id="dmBackToTop" href="#dmContent">Top</a>`, css }));
  await afterNextPaint(page);
  expect(fetched()).toEqual([]);
  await expect(page.locator('#dmBackToTop')).toBeHidden();

  await page.locator('.layout-drawer-hamburger').tap();
  await expect.poll(fetched).toEqual(['sub-menu', 'anchors', 'drawer-drag']);
  await page.keyboard.press('Escape');
  await page.evaluate(() => scrollTo(0, 500));
  await expect(page.locator('#dmBackToTop')).toBeVisible();
});

function swappingSite(extra = '') {
  const pageFor = (alias) =>
    navPage({
      alias,
      shell: header('', '', 'position:static'),
      content: `<h1>Page ${alias}</h1><a href="/about.html">About</a>${extra}${section('first')}`,
      parameters: { AllowAjax: true },
    });
  return { 'index.html': pageFor('home'), 'about.html': pageFor('about') };
}

test('a first tap on a link waits for the router, and swaps the page', async ({ page, visit }) => {
  const releaseRouter = await holdRequests(page, chunkUrl('router'));
  await visit(swappingSite());
  await page.evaluate(() => (window.isSameDocument = true));
  await page.getByRole('link', { name: 'About' }).tap();
  releaseRouter();
  await expect(page.locator('h1')).toHaveText('Page about');
  await widgetsSettled(page);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});

test('a popup link does not wait for the router', async ({ page, visit }) => {
  await holdRequests(page, chunkUrl('router'));
  await visit(swappingSite('<a href="/about.html" link_type="popup" popup_target="about">Offer</a>'));
  await page.getByText('Offer').tap();
  await expect(page.getByRole('dialog')).toContainText('Page about');
});

test('a first touch does not cancel a swap that a script began', async ({ page, visit }) => {
  await visit(swappingSite());
  const releasePage = await holdRequests(page, /about\.html/);
  const asked = page.waitForRequest(/about\.html/);
  await page.evaluate(() => void porchlight.navigate('/about.html'));
  await asked;
  await page.locator('h1').tap();
  await mounted(page, 'router');
  releasePage();
  await expect(page.locator('h1')).toHaveText('Page about');
});

test("a script's glide goes on past the page's first link to an anchor", async ({ page, visit }) => {
  const up = '<a href="#first" style="display:block;height:1500px">Up</a>';
  await visit(navPage({ content: section('first', 1500) + up + section('second', 1500) + section('third') }));
  await page.evaluate(() => porchlight.open('anchors', { to: '#third' }));
  await expect.poll(() => topOf(page.locator('#third'))).toBe(0);
});

test('a widget with no height starts in a drawer that it lay at the edge of', async ({ page, visit }) => {
  const css = '.layout-drawer{position:fixed;left:0;width:80%}.layout-drawer:not([open]){transform:translateX(-100%)}';
  await visit(navPage({ shell: drawerMarkup({ inside: '<div id="empty"></div>' }), css }));
  await page.evaluate(() =>
    porchlight.defineWidget({ name: 'empty', selector: '#empty', when: 'visible', mount() {} }),
  );
  await afterNextPaint(page);
  await page.locator('.layout-drawer-hamburger').tap();
  await mounted(page, 'empty');
});

test('a link loads its page in full when the router stalls', async ({ page, visit }) => {
  const content = '<p style="height:40px"></p><a href="/about.html">About</a>';
  await holdRequests(page, chunkUrl('router'));
  await visit({
    'index.html': navPage({ content, parameters: { AllowAjax: true } }),
    'about.html': '<title>About</title>',
  });
  await page.getByRole('link', { name: 'About' }).tap();
  await expect(page).toHaveTitle('About');
});
