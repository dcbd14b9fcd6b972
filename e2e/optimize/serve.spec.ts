import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { optimizePage, serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { expect, pressButton, test, widgetsSettled } from '../support/test';
import { styledSite } from './styled-site';

const textAt = async (url) => (await fetch(url)).text();
const untilItHolds = (url, text) => expect.poll(() => textAt(url), { timeout: 45_000 }).toContain(text);

test('serve answers at once, then optimised, then so from its start, and follows a change', async () => {
  const options = { site: folderWith(styledSite()), data: folderWith(), port: 0, optimize: true };
  const first = await serve(options);
  expect(await textAt(first.url)).toContain('<link rel="stylesheet" href="/css/home.css">');
  await untilItHolds(first.url, 'text-indent:7px');
  await first.close();

  const { url, close } = await serve(options);
  const [, sheet] = /data-porchlight-sheet="(.+?)"/.exec(await textAt(url));
  const { headers } = await fetch(url + sheet);
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    'text/css; charset=utf-8',
    expect.stringContaining('immutable'),
  ]);
  const record = readdirSync(`${options.data}/optimized`).find((name) => name.endsWith('.record'));
  expect((await fetch(`${url}/_porchlight/assets/${record}`)).status).toBe(404);

  writeFileSync(`${options.site}/css/home.css`, 'h1{text-indent:8px}');
  await untilItHolds(url, 'text-indent:8px');
  await close();
});

test('what the config excludes is not published through an optimised page', async ({ host }) => {
  const { url } = await host(styledSite(), { optimize: true, exclude: ['css/home.css'] });
  await untilItHolds(url, 'data-porchlight-sheet');
  expect(await textAt(url)).not.toContain('text-indent:7px');
});

test('a device script goes inline as it is served: mended, with text replaced and trackers held back', async ({
  page,
  host,
}) => {
  const files = {
    'index.html': '<!doctype html><title>Shop</title><script src="/Scripts/desktop.js"></script><h1>Shop</h1>',
    'Scripts/desktop.js': `window.Parameters = { SiteAlias: 'shop' };
      {"@context": "https://schema.org", "@type": "Bakery"}
      window.phone = '555 0100';
      window.tracked = 'https://connect.facebook.net/en_US/fbevents.js';`,
  };
  const { url } = await host(files, { optimize: true, consent: 'opt-in', replace: { '555 0100': '555 0199' } });
  await untilItHolds(url, 'window.phone');
  await page.goto(url);
  expect(await page.evaluate(() => [window.phone, window.tracked])).toEqual(['555 0199', undefined]);
});

test('a swap leaves no style behind when its page was optimised in the meantime', async ({ page, visit }) => {
  const { url } = await visit(styledSite(), { config: { optimize: true } });
  await untilItHolds(url, 'text-indent:7px');
  for (const _ of ['shown plain', 'shown optimised']) {
    await page.evaluate(() => porchlight.navigate('/about/'));
    await expect(page.getByText('Only here')).toHaveCSS('letter-spacing', '3px');
    await expect(page.locator('h1')).toHaveCSS('text-indent', '0px');
    await page.goto(url);
    await widgetsSettled(page);
  }
});

test('a platform optimises one page, and gets the files that it needs', async () => {
  const [files, out] = [styledSite(), folderWith()];
  const html = files['about/index.html'];
  const page = await optimizePage({ html, path: '/about/', site: folderWith(files), out, cache: folderWith() });
  expect(page.html).toContain('.elsewhere{letter-spacing:3px}');
  expect(page.html).not.toContain('never-');
  expect(page.html).toContain(`"/_porchlight/assets/${page.assets[0]}"`);
  expect(readFileSync(`${out}/_porchlight/assets/${page.assets[0]}`, 'utf8')).toContain('never-');
});

test("in opt-in mode, a sheet's picture from a third party still waits for Accept", async ({ page, host, standIn }) => {
  const asked = [];
  const other = await standIn(({ url }, response) => asked.push(url) && response.end());
  const files = { ...styledSite(), 'css/home.css': `h1{text-indent:7px;background:url(${other}/seen.png)}` };
  const { url } = await host(files, { optimize: true, consent: 'opt-in' });
  await untilItHolds(url, 'text-indent:7px');
  await page.goto(url);
  await page.evaluate(() => porchlightLoadSheets());
  await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
  expect(asked).toEqual([]);
  await pressButton(page, 'Accept');
  await expect.poll(() => asked).toContain('/seen.png');
});
