import { readFileSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { contentsOf, newOutFolder, runCli } from '../build/support';
import { SUB_PATH, staticHost } from '../support/static-host';
import { expect, holdRequests, link, recordRequests, test, widgetsSettled } from '../support/test';
import { styledSite, TEAL } from './styled-site';

const SHEETS = /\.css$/;

async function optimized(files, cache = folderWith()) {
  const out = newOutFolder();
  return { out, ...(await build({ site: folderWith(files), out, optimize: true, cache })) };
}

test.describe('an optimised page, under a sub-path', () => {
  let out;
  let misses;
  let sheets;
  test.beforeAll(async () => ({ out } = await optimized(styledSite())));
  test.beforeEach(async ({ page, standIn }) => {
    misses = [];
    sheets = recordRequests(page, SHEETS);
    await page.goto((await standIn(staticHost(out, misses))) + SUB_PATH);
    await widgetsSettled(page);
  });
  test.afterEach(() => expect(misses).toEqual([]));

  test('paints with no sheet, and its menu and its own script need none', async ({ page }) => {
    await expect(page.getByText('Tie')).toHaveCSS('color', TEAL);
    await expect(page.getByText('Tie')).toHaveCSS('background-image', /bakery\/art\/dot\.svg/);
    await page.evaluate(() => mark());
    await expect(page.locator('h1')).toHaveCSS('font-style', 'italic');
    expect(sheets).toEqual([]);
    expect(await page.content()).not.toContain('never-');

    const release = await holdRequests(page, SHEETS);
    await page.locator('.layout-drawer-hamburger').click();
    await expect(link(page, 'Team')).toHaveCSS('font-weight', '700');
    release();
    await expect(page.locator('style[data-porchlight-sheet]')).toHaveCount(0);
    await expect(page.getByText('Tie')).toHaveCSS('color', TEAL);
  });

  test('gets the rule for a class that nothing foretold, even after a lost request', async ({ page }) => {
    await page.route(SHEETS, (route) => route.abort());
    await page.evaluate(() => porchlightLoadSheets());
    await expect(page.locator('h1')).toHaveCSS('text-indent', '7px');
    await page.unroute(SHEETS);
    await page.evaluate(() => (document.querySelector('h1').innerHTML += '<b class="never-7">new</b>'));
    await expect(page.locator('b')).toHaveCSS('top', '7px');
  });

  test("styles a popup's content from its first frame", async ({ page }) => {
    const styles = await page.evaluate(async () => {
      const dialog = await porchlight.open('popup', { url: './offer/' });
      const { letterSpacing, wordSpacing } = getComputedStyle(dialog.querySelector('.elsewhere'));
      return [letterSpacing, wordSpacing];
    });
    expect(styles).toEqual(['3px', '5px']);
  });

  test("swaps to another page's styles and back, fetching the shared sheet once", async ({ page }) => {
    await page.evaluate(() => porchlight.navigate('./about/'));
    await expect(page.getByText('Only here')).toHaveCSS('letter-spacing', '3px');
    await expect(page.locator('h1')).toHaveCSS('color', 'rgb(0, 0, 128)');
    await expect(page.locator('h1')).toHaveCSS('text-indent', '0px');
    expect(sheets).toHaveLength(3);
    await page.goBack();
    await expect(page.locator('h1')).toHaveCSS('text-indent', '7px');
    await expect(page.locator('h1')).toHaveCSS('color', TEAL);
  });
});

test('what cannot be optimised stays as it was, and is named', async () => {
  const page = (head) => `<!doctype html><title>x</title>${head}<p>Text`;
  const sheet = (href) => `<link rel="stylesheet" href="${href}">`;
  const { out, skipped } = await optimized({
    'index.html': page(
      ['https://cdn.invalid/a.css', './imports.css', './gone.css', './broken.css'].map(sheet).join(''),
    ),
    'base.html': page(`<base href="https://cdn.invalid/">${sheet('good.css')}`),
    'strict.html': page(
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">${sheet('./good.css')}`,
    ),
    'imports.css': '@import "good.css";',
    'broken.css': 'p{top:0}\np{color red; left:1px} .gone{top:0}',
    'good.css': 'p{color:red}',
  });
  expect(Object.fromEntries(skipped.map(({ subject, reason }) => [subject, reason]))).toEqual({
    'https://cdn.invalid/a.css': 'it is on another host',
    'imports.css': 'it uses @import',
    './gone.css': 'the file is missing',
    'broken.css': expect.stringContaining('line 2'),
    'base.html': 'it has a <base>',
    'strict.html': expect.stringContaining('content security policy'),
  });
  const built = contentsOf(out);
  expect(built['index.html']).toMatch(/^<!doctype html><meta charset="utf-8">/);
  expect(built['index.html']).toContain(sheet('./imports.css'));
  expect(built['index.html']).toContain('p{color red; left:1px}</style>');
  expect(built['strict.html']).toContain(sheet('./good.css'));
});

test('a second build is the same, follows a changed sheet, and leaves the site alone', async () => {
  const cache = folderWith();
  const files = {
    ...styledSite(),
    _headers: '/*\n  X-Frame-Options: DENY\n',
    'porchlight.config.json': { optimize: true },
  };
  const site = folderWith(files);
  const before = contentsOf(site);
  const [first, second] = [newOutFolder(), newOutFolder()];
  for (const out of [first, second]) expect(runCli('build', site, '--out', out, '--cache', cache).status).toBe(0);
  expect(contentsOf(second)).toEqual(contentsOf(first));
  expect(contentsOf(site)).toEqual(before);
  expect(contentsOf(first)._headers).toMatch(/DENY\n\n\/_porchlight\/assets\/\*\n.*immutable/);

  const { out } = await optimized({ ...files, 'css/home.css': 'h1{text-indent:8px}' }, cache);
  expect(readFileSync(`${out}/index.html`, 'utf8')).toContain('text-indent:8px');
  expect(runCli('build', site, '--out', out, '--no-optimize').status).toBe(0);
  expect(readFileSync(`${out}/index.html`, 'utf8')).not.toContain('text-indent');
});
