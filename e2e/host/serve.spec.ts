import { existsSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { publishedPage } from '../support/pages';
import { expect, PHONE, TABLET, test } from '../support/test';

const named = (name, links = '') => `<!doctype html><title>${name}</title><h1>${name}</h1>${links}`;

/** Sends the path exactly as written, which `fetch` would tidy first. */
const statusOf = (url, rawPath) =>
  new Promise((resolve) => get(url, { path: rawPath }, (response) => resolve(response.resume().statusCode)));

test.describe('routes', () => {
  const EXPORT = {
    'index.html': named('redirector'),
    'Pages/desktop/home/index.html': named('desktop home', '<a href="../about/">About</a>'),
    'Pages/mobile/home/index.html': named('mobile home'),
    'Pages/tablet/home/index.html': named('tablet home'),
    'Pages/desktop/about/index.html': named('desktop about'),
  };

  test('an export answers by device, and falls back to the variant that it has', async ({ host, request }) => {
    const { url } = await host(EXPORT);
    const textAt = async (address, { userAgent = 'desktop' } = {}) =>
      (await request.get(url + address, { headers: { 'user-agent': userAgent } })).text();
    expect(await textAt('/')).toContain('desktop home');
    expect(await textAt('/', PHONE)).toContain('mobile home');
    expect(await textAt('/', TABLET)).toContain('tablet home');
    expect(await textAt('/?dm_device=mobile')).toContain('mobile home');
    expect(await textAt('/about', PHONE)).toContain('desktop about');
    expect(await textAt('/Pages/mobile/home/index.html')).toContain('mobile home');
    expect(await textAt('/about/index.html')).toContain('desktop about');
    expect(await textAt('/index.html')).toContain('redirector');
    expect((await request.get(url)).headers().vary).toContain('User-Agent');
  });

  test("an export's relative links work, and a redirect keeps the query", async ({ page, visit }) => {
    const { url } = await visit(EXPORT, { path: '/home?from=mail' });
    await expect(page).toHaveURL(`${url}/home/?from=mail`);
    await page.getByRole('link').click();
    await expect(page).toHaveTitle('desktop about');
  });

  test('an export whose home page has another alias opens on it', async ({ page, visit }) => {
    await visit({
      'Pages/desktop/about/index.html': publishedPage({ alias: 'about' }),
      'Pages/desktop/inicio/index.html': publishedPage(),
    });
    await expect(page).toHaveTitle('Test: home');
  });

  test('a style sheet saved with no extension applies', async ({ page, visit }) => {
    await visit({ 'index.html': named('home', '<link rel="stylesheet" href="css2">'), css2: 'h1{order:3}' });
    await expect(page.locator('h1')).toHaveCSS('order', '3');
  });

  test('languages have a prefix, but for the default one', async ({ page, visit }) => {
    const { url } = await visit({
      'Scripts/desktop.js': "window.Parameters = { currentLanguage: 'vi' };",
      'Pages/vi/desktop/home/index.html': named('vi home', '<a href="../en/">English</a>'),
      'Pages/en/desktop/home/index.html': named('en home', '<a href="../../../vi/desktop/en/sự-kiện/">Events</a>'),
      [`Pages/en/desktop/${'sự-kiện'.normalize('NFD')}/index.html`]: named(
        'en events',
        '<a href="../../../vi/desktop/home/">Back</a>',
      ),
    });
    for (const title of ['en home', 'en events', 'vi home']) {
      await page.getByRole('link').click();
      await expect(page).toHaveTitle(title);
    }
    expect(page.url()).toBe(`${url}/home/`);
  });

  test('a saved copy answers with or without extensions', async ({ host, request }) => {
    const { url } = await host({
      'index.htm': named('home'),
      camping: named('camping'),
      'our work.html': named('work'),
      CNAME: 'a.test',
    });
    for (const address of ['/', '/camping', '/our work', '/our work.html']) {
      const response = await request.get(url + address);
      expect(response.headers()['content-type']).toBe('text/html; charset=utf-8');
      expect(await response.text()).toContain('/_porchlight/porchlight.js');
    }
    expect(await (await request.get(`${url}/CNAME`)).text()).toBe('a.test');
    expect((await request.get(`${url}/nowhere`)).status()).toBe(404);
  });
});

test('private files stay private, under any name', async () => {
  const outside = folderWith({ 'secret.txt': 'outside' });
  const site = folderWith({
    'index.html': named('home'),
    'public.txt': 'public',
    '.env': 'x',
    '.git/config': 'x',
    'porchlight.config.json': {},
    'inbox/rows.txt': 'x',
  });
  const links = {
    out: outside,
    'out.txt': `${outside}/secret.txt`,
    'env.txt': '.env',
    'c.txt': 'porchlight.config.json',
    d: 'inbox',
  };
  for (const [name, target] of Object.entries({ ...links, 'alias.txt': 'public.txt' }))
    symlinkSync(target, path.join(site, name));
  const server = await serve({ site, port: 0, data: path.join(site, 'inbox') });

  const sibling = `${path.basename(outside)}/secret.txt`;
  const hidden = [
    '/.env',
    '/%2eenv',
    '/.git/config',
    '/porchlight.config.json',
    '/inbox/rows.txt',
    '/d/rows.txt',
    '/out/secret.txt',
  ];
  hidden.push(
    '/out.txt',
    '/env.txt',
    '/c.txt',
    `/../${sibling}`,
    `/..%2f${sibling}`,
    `/..%5c${sibling}`,
    '/_porchlight/..%2fcli.js',
    '/a%00',
  );
  for (const address of hidden) expect(await statusOf(server.url, address), address).toBe(404);
  expect(await statusOf(server.url, '/%E0%A4%A')).toBe(400);
  expect(await statusOf(server.url, '/alias.txt')).toBe(200);
  await server.close();
});

test("a site's scripts never run in the host", async ({ host, request }) => {
  const marker = path.join(folderWith(), 'ran');
  const code = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(marker)}, '')`;
  const { url } = await host({
    'Pages/desktop/home/index.html': '<script src="/Scripts/desktop.js"></script>',
    'Scripts/desktop.js': code,
  });
  await request.get(url);
  expect(await (await request.get(`${url}/Scripts/desktop.js`)).text()).toBe(code);
  expect(existsSync(marker)).toBe(false);
});

test('text is compressed, revalidated, and cached for good only under a hash', async ({ host, request }) => {
  const { url } = await host({ 'index.html': publishedPage() });
  for (const encoding of ['br', 'gzip']) {
    const response = await request.get(url, { headers: { 'accept-encoding': encoding } });
    expect(response.headers()['content-encoding']).toBe(encoding);
    expect(await response.text()).toContain('dmRoot');
  }
  const home = await request.get(url, { headers: { 'accept-encoding': 'identity' } });
  expect(home.headers()).toMatchObject({ 'cache-control': 'no-cache' });
  expect(home.headers()['content-encoding']).toBeUndefined();
  expect((await request.get(url, { headers: { 'if-none-match': home.headers().etag } })).status()).toBe(304);

  const cacheControlOf = async (address) => (await request.get(url + address)).headers()['cache-control'];
  expect(await cacheControlOf(/\/_porchlight\/porchlight\.js\?v=\w+/.exec(await home.text())[0])).toContain(
    'immutable',
  );
  expect(await cacheControlOf('/_porchlight/porchlight.js')).toBe('no-cache');
  expect(await cacheControlOf('/_porchlight/GONE0000.js')).toBe('no-cache');
});

test("an idle connection outlasts a load balancer's", async ({ host, request }) => {
  const { url } = await host({ 'index.html': named('home') });
  expect((await request.get(url)).headers()['keep-alive']).toBe('timeout=620');
});

test('a range of a file is served', async ({ host, request }) => {
  const { url } = await host({ 'index.html': named('home'), 'film.mp4': '0123456789' });
  const ask = (range, headers) => request.get(`${url}/film.mp4`, { headers: { range, ...headers } });
  const middle = await ask('bytes=2-4');
  expect([middle.status(), await middle.text()]).toEqual([206, '234']);
  expect(middle.headers()).toMatchObject({ 'content-range': 'bytes 2-4/10', 'content-type': 'video/mp4' });
  expect(await (await ask('bytes=-3')).text()).toBe('789');
  const longSuffix = await ask('bytes=-50');
  expect([longSuffix.status(), longSuffix.headers()['content-range']]).toEqual([206, 'bytes 0-9/10']);
  expect((await ask('bytes=-0')).status()).toBe(416);
  expect((await ask('bytes=50-')).status()).toBe(416);
  expect(await (await ask('bytes=2-4', { 'if-range': '"older"' })).text()).toBe('0123456789');
});

test.describe('encodings', () => {
  const TEXT = 'Café “Zoë” – 5 €';
  const WINDOWS_1252 = 'Caf\xe9 \x93Zo\xeb\x94 \x96 5 \x80';
  const document = (meta, text) =>
    `<!doctype html>\r\n<html><head>${meta}</head>\r\n<body><h1>${text}</h1>\r\n</body></html>`;
  const SAVED_AS = {
    'Windows-1252': Buffer.from(document('<meta charset="windows-1252">', WINDOWS_1252), 'latin1'),
    'Windows-1252 that claims to be UTF-8': Buffer.from(document('<meta charset="utf-8">', WINDOWS_1252), 'latin1'),
    'UTF-8 with a BOM': Buffer.from(`\ufeff${document('', TEXT)}`),
    'UTF-16': Buffer.from(`\ufeff${document('', TEXT)}`, 'utf16le'),
  };

  for (const [form, bytes] of Object.entries(SAVED_AS)) {
    test(`a page saved as ${form} keeps its text and its line ends`, async ({ page, visit, request }) => {
      const { url } = await visit({ 'index.html': bytes });
      await expect(page.getByRole('heading')).toHaveText(TEXT);
      expect(await page.evaluate(() => document.compatMode)).toBe('CSS1Compat');
      expect(await (await request.get(url)).text()).toContain(`</head>\r\n<body><h1>${TEXT}</h1>\r\n`);
    });
  }
});

test('markup in the config stays text', async ({ page, visit }) => {
  const label = '</script><script>throw new Error("escaped")</script>';
  await visit(publishedPage(), { config: { strings: { en: { label } } } });
  expect(await page.evaluate(() => porchlight.text('label', ''))).toBe(label);
});
