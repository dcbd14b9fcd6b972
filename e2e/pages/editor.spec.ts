import { gallery, siteWith } from '../media/markup';
import { offerPage, popupLink } from '../overlays/popup-pages';
import { afterNextPaint, expect, link, mounted, test, widgetsSettled } from '../support/test';
import { heading, markDocument, swappable, wasReloaded } from './site';

const environmentOf = (frame) => frame.evaluate(() => porchlight.$environment.get());

test("the demo's frame navigates through its parent, and follows its mode", async ({ page, visit, logs }) => {
  await visit('demo/site', { path: '/preview' });
  const frame = page.frames()[1];
  await widgetsSettled(frame);
  await markDocument(frame);
  await frame.getByRole('button', { name: 'Menu', exact: true }).click();
  await frame.getByRole('dialog').getByRole('link', { name: 'Contact' }).click();
  await expect(page.locator('#preview-status')).toContainText('The frame asked for /contact');
  await expect.poll(() => frame.title()).toMatch(/^Contact/);
  expect([await wasReloaded(frame), new URL(frame.url()).search]).toEqual([false, '?preview=true']);
  expect(await environmentOf(frame)).toBe('preview');
  await page.getByLabel('Edit', { exact: true }).check();
  await expect.poll(() => environmentOf(frame)).toBe('editor');

  await frame.evaluate(() =>
    Object.assign(document.querySelector('.unifiednav a'), { href: 'https://example.test/' }).click(),
  );
  await expect(page.locator('#preview-status')).toContainText('That link leads to https://example.test/');
  expect(logs).toEqual([]);
});

test('a parent on another origin throws nothing, and the flags follow a link', async ({
  page,
  host,
  standIn,
  logs,
}) => {
  const { url } = await host({ 'index.html': swappable('home'), 'about/index.html': swappable('about') });
  const flags = '?nee=true&dm_device=tablet';
  const outer = await standIn((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<iframe src="${url}/${flags}&x=1" width="900"></iframe>`),
  );
  await page.goto(outer);
  const frame = page.frames()[1];
  await widgetsSettled(frame);
  await link(frame, 'About').click();
  await expect(heading(frame)).toHaveText('Page about');
  expect([frame.url(), await environmentOf(frame), logs]).toEqual([`${url}/about/${flags}`, 'editor', []]);
});

test("on the platform, the editor gets the page's address under the site's prefix", async ({ page, host, standIn }) => {
  const cdn = await host({ 'index.html': swappable('home') });
  const framed = swappable('home', '', { bodyEnd: `<script src="${cdn.url}/_porchlight/porchlight.js"></script>` });
  const editor = `<script>asked = []; $ = { dmfw: { previewNavigateTo: (target) => asked.push(target) } }</script>
    <body><iframe src="/site/test-site/?nee=true" width="900"></iframe>`;
  const platform = await standIn(({ url }, response) =>
    response.setHeader('content-type', 'text/html').end(url === '/' ? editor : framed),
  );
  await page.goto(platform);
  await widgetsSettled(page.frames()[1]);
  await link(page.frames()[1], 'About').click();
  expect(await page.evaluate(() => asked)).toEqual([
    { url: `${platform}/site/test-site/about/?nee=true`, navigateWithAjax: true },
  ]);
});

test('the editor turns off popups, gallery clicks, language switching and phone reveal', async ({ page, visit }) => {
  const content = `${popupLink('offer')}<a class="dmCall" phone="555 0100"><span class="text">Call</span></a>
    <div class="multilingualWidget inline"><div class="current-language"><a href="/">English</a></div>
    <div class="other-languages"><a href="/offer/">Français</a></div></div>${gallery()}`;
  const site = siteWith(content, { files: { 'offer/index.html': offerPage() } });
  const { url } = await visit(site, { path: '/?nee=true' });
  await mounted(page, 'photo-gallery');
  await page.getByText('Call').click();
  await page.getByText('Français').click();
  await page.locator('.layout-container .image-container').first().click();
  await page.getByText('offer', { exact: true }).click();
  await page.evaluate(() =>
    Promise.all([porchlight.open('popup', { name: 'offer' }), porchlight.load('contact-buttons')]),
  );
  await afterNextPaint(page);
  await expect(page.locator('[role=dialog],.pswp,.revealPhoneNum')).toHaveCount(0);
  expect(page.url()).toBe(`${url}/?nee=true`);
});
