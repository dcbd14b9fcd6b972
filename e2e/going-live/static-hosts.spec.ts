import { rmSync, truncateSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { newOutFolder } from '../build/support';
import { HOST_KINDS, SUB_PATH } from '../support/static-host';
import { expect, link, PHONE, test } from '../support/test';
import { built, configured, deploy, EXPORT, NEW } from './site';

async function expectPage(page, heading) {
  await expect(page.locator('h1').first()).toHaveText(heading);
  await expect(page.locator('h1').first()).toHaveCSS('color', 'rgb(0, 128, 0)');
  await expect(page.getByAltText('Loaf').first()).toHaveJSProperty('naturalWidth', 40);
}

async function walkThrough(page, root, device) {
  await page.goto(`${root}about?from=flyer`, { waitUntil: 'commit' });
  await expectPage(page, `en ${device} about`);
  await expect(page).toHaveURL(/\/about\/?\?from=flyer$/);
  await link(page, 'Thé').click();
  await expectPage(page, `fr ${device} thé`);
  await page.getByText('Offer').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(`en ${device} offer`);
}

test('a desktop gets its own copy of the page however a host treats the slash', async ({ page, standIn }) => {
  const [live, plain] = [await built(EXPORT, { publicUrl: NEW }), await built(EXPORT)];
  for (const kind of Object.values(HOST_KINDS)) {
    const misses = [];
    const origin = await deploy(standIn, live.out, kind, misses);
    await walkThrough(page, `${origin}/`, 'desktop');
    expect(page.url().replace(/#.*/, '')).toBe(`${origin}/fr/th%C3%A9`);
    expect(misses).toEqual([]);
  }
  const kind = { ...HOST_KINDS['Vercel with clean URLs and no slash'], base: SUB_PATH };
  await walkThrough(page, (await deploy(standIn, plain.out, kind)) + SUB_PATH, 'desktop');
});

test('so does one under serve, where a link to a place on the page stays on it', async ({ page, host }) => {
  const { url } = await host(EXPORT, { publicUrl: NEW });
  await walkThrough(page, `${url}/`, 'desktop');
  await page.goto(`${url}/about`);
  await expect(link(page, 'Team')).toHaveJSProperty('href', `${url}/about#team`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an optimised page works at its address, and under a sub-path without its slash', async ({ page, standIn }) => {
    const { out } = await built(EXPORT, { publicUrl: NEW }, { optimize: true });
    await walkThrough(page, `${await deploy(standIn, out, HOST_KINDS['GitHub Pages'])}/`, 'mobile');
    await walkThrough(
      page,
      (await deploy(standIn, out, { ...HOST_KINDS.Vercel, base: SUB_PATH })) + SUB_PATH,
      'mobile',
    );
  });
});

test('an unknown address gets the 404 page, and never reloads without end', async ({ page, standIn, uncaught }) => {
  const { out } = await built(EXPORT);
  const origin = await deploy(standIn, out, HOST_KINDS['Cloudflare Pages']);
  expect((await page.goto(`${origin}/no/such/page`)).status()).toBe(404);
  await link(page, 'Go to the home page').click();
  await expectPage(page, 'en desktop home');

  rmSync(`${out}/404.html`);
  await page.goto(`${origin}/nowhere`, { waitUntil: 'commit' });
  await page.waitForURL(`${origin}/nowhere/index-desktop.html`);
  await expect(page.locator('h1')).toHaveText('en mobile home');
  // Such a host sends the home page for the scripts too.
  await expect.poll(() => uncaught.splice(0)).toEqual(["Unexpected token '<'"]);
});

test('redirects work on a host that takes no rules', async ({ page, standIn }) => {
  const redirects = [
    { from: '/team.php', to: '/about#team' },
    { from: '/news/:year/*', to: '/:splat' },
  ];
  const { out } = await built(EXPORT, { publicUrl: NEW, redirects });
  const origin = await deploy(standIn, out, HOST_KINDS['GitHub Pages']);
  for (const [from, to] of [
    ['/team.php?a=1', '/about?a=1#team'],
    ['/news/2020/about?a=1', '/about?a=1'],
    ['/news/2020//other.test/', '/other.test/'],
    ['/site/abc/home', '/'],
    ['/fr/home/', '/fr'],
  ]) {
    await page.goto(origin + from, { waitUntil: 'commit' });
    await expect(page).toHaveURL(origin + to);
    await expect(page.locator('h1')).toBeVisible();
  }
});

test('a build warns of what a host would refuse', async () => {
  const site = configured({ 'index.html': '<p>', 'film.mp4': '', 'menu #2.pdf': '' }, {});
  truncateSync(`${site}/film.mp4`, 25 * 2 ** 20 + 1);
  expect((await build({ site, out: newOutFolder() })).warnings).toEqual([
    expect.stringContaining('over 25 MiB: film.mp4'),
    expect.stringContaining('# or ?: menu #2.pdf'),
  ]);
});
