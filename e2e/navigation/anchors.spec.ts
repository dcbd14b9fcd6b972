import { drawerMarkup } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, link, PHONE, scrollPage, test } from '../support/test';
import { header, item, nav, navPage, section, topOf } from './markup';

const items = item('Start', '/') + item('Number', '/#1234567890') + item('Greek', '/index.html#ομάδα');
const content = section('intro') + section('1234567890') + section('ομάδα');
const anchorPage = (options) =>
  navPage({ shell: header(nav(items), 'data-scrollable-target="body"'), content, ...options });
const expectBelowHeader = (target, height = 60) => expect.poll(() => topOf(target)).toBe(height);

test('links glide to numeric and non-Latin ids, and the selection follows', async ({ page, visit, logs }) => {
  await visit(anchorPage());
  await expect(link(page, 'Start')).toHaveAttribute('aria-current', 'page');
  await link(page, 'Number').click();
  await expectBelowHeader(page.locator('[id="1234567890"]'));
  await expect(page.locator('.dmNavItemSelected')).toHaveText('Number');
  await page.keyboard.press('Tab');
  await expect(link(page, 'In 1234567890')).toBeFocused();

  await link(page, 'Greek').click();
  await expectBelowHeader(page.locator(':target'));
  await expect(page.locator('[aria-current=location]')).toHaveText('Greek');
  await page.goBack();
  await expect(page.locator('.dmNavItemSelected')).toHaveText('Number');
  await scrollPage(page, 0);
  await expect(page.locator('.dmNavItemSelected')).toHaveText('Start');
  expect(logs).toEqual([]);
});

test('the selection follows sections that move while the page stands still', async ({ page, visit }) => {
  await visit(anchorPage({ css: '*{overflow-anchor:none}' }));
  await scrollPage(page, await topOf(page.locator('[id="1234567890"]')));
  await expect(page.locator('.dmNavItemSelected')).toHaveText('Number');
  await page.locator('#intro').evaluate((intro) => (intro.style.height = `${intro.offsetHeight + 500}px`));
  await expect(page.locator('.dmNavItemSelected')).toHaveText('Start');
});

test('a short last section is selected at the end of the page, also in a taller window', async ({ page, visit }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  const endingShort = section('intro') + section('1234567890') + section('ομάδα', 200);
  await visit(navPage({ shell: header(nav(items)), content: endingShort }));
  // As when a phone's address bar slides away, no element changes its size.
  for (const height of [600, 656]) {
    await page.setViewportSize({ width: 800, height });
    await scrollPage(page, 9000);
    await expect(page.locator('.dmNavItemSelected')).toHaveText('Greek');
    await scrollPage(page, 1300);
    await expect(page.locator('.dmNavItemSelected')).toHaveText('Number');
  }
});

test('a hash is held as the page grows, until the visitor scrolls', async ({ page, visit }) => {
  await visit(anchorPage({ css: '*{overflow-anchor:none}' }), { path: '/#ομάδα' });
  const target = page.locator('#ομάδα');
  const grow = (height) =>
    page.locator('#intro').evaluate((intro, pixels) => (intro.style.height = `${pixels}px`), height);
  await expectBelowHeader(target);
  await grow(1700);
  await expectBelowHeader(target);
  await page.mouse.wheel(0, -200);
  await expectBelowHeader(target, 260);
  await grow(1800);
  await afterNextPaint(page);
  expect(await topOf(target)).toBe(360);
});

test('hidden duplicates are passed over, and bad hashes are named', async ({ page, visit, logs }) => {
  const shell = header(nav(item('Twin', '#twin') + item('Gone', '#gone') + item('Old', '#old')));
  await visit(
    anchorPage({
      shell,
      content: `<p id="twin" hidden></p>${content}${section('twin')}<a name="old">Named</a>${section('end')}`,
    }),
    { path: '/#%E0%A4%A' },
  );
  await link(page, 'Gone').click();
  await link(page, 'Twin').click();
  await expectBelowHeader(page.locator('div#twin'), 100);
  await link(page, 'Old').click();
  await expectBelowHeader(page.getByText('Named'), 100);
  for (const cause of ['not valid percent-encoding', '#gone is not on this page']) expect(logs.join()).toContain(cause);
});

test('a page without anchors does not fetch them, and both apps open by name', async ({ page, visit }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(anchorPage({ shell: header() }));
  expect(requests.filter((url) => chunkUrl('anchors').test(url))).toEqual([]);
  await page.evaluate(() => porchlight.open('layout'));
  await page.evaluate(() => porchlight.open('anchors', { to: '#ομάδα' }));
  await expectBelowHeader(page.locator('#ομάδα'), 100);
  await page.evaluate(() => porchlight.close('layout'));
  await expect(page.locator('html')).toHaveCSS('scroll-padding-top', 'auto');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an anchor in the drawer closes it and arrives; back to top shows from 400 px', async ({ page, visit }) => {
    const button =
      '<a id="dmBackToTop" href="#dmContent" style="position:fixed;bottom:9px;width:44px;height:44px"></a>';
    await visit(anchorPage({ shell: header() + drawerMarkup(), content: content + section('team') + button }));
    const back = link(page, 'Back to top');
    await scrollPage(page, 399);
    await afterNextPaint(page);
    await expect(back).toBeHidden();
    await scrollPage(page, 400);
    await expect(back).toBeVisible();
    await page.locator('.layout-drawer-hamburger').tap();
    await link(page, 'Team').tap();
    await expectBelowHeader(page.locator('#team'), 100);
    await back.tap();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });
});

test('after a page swap the anchor lands below the header, and scripts with constants run again', async ({
  page,
  visit,
}) => {
  const shell = header('<a href="/about/#team">Team</a> <a href="/">Start</a>', 'data-scrollable-target="body"');
  const script = `<script>const row = document.querySelector('#team'); row.title = 'ran'</script>`;
  const swappable = (alias, content) => navPage({ alias, shell, content, parameters: { AllowAjax: true } });
  await visit({
    'index.html': swappable('home', section('welcome')),
    'about/index.html': swappable('about', section('story') + section('team') + script),
  });
  for (let turn = 0; turn < 2; turn++) {
    await page.evaluate(() => porchlight.navigate('/about/#team'));
    await expect(page.locator('#team')).toHaveAttribute('title', 'ran');
    await expect(page.locator('#hcontainer')).toHaveCSS('height', '60px');
    await expect.poll(() => topOf(page.locator('#team'))).toBe(60);
    await page.evaluate(() => porchlight.navigate('/'));
  }
});
