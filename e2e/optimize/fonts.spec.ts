import { readFileSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { newOutFolder } from '../build/support';
import { publishedPage } from '../support/pages';
import { SUB_PATH, staticHost } from '../support/static-host';
import { afterNextPaint, expect, holdRequests, recordRequests, test } from '../support/test';

const openSans = (name) => readFileSync(`node_modules/@fontsource/open-sans/files/open-sans-${name}`);
const TEXT = 'We bake fine bread in the small hours, and bring it to your door while it is still warm. '.repeat(9);
const FONTS = {
  'text.woff': openSans('latin-800-normal.woff'),
  'hebrew.woff': openSans('hebrew-400-normal.woff'),
  'greek.woff2': openSans('greek-400-normal.woff2'),
  'icons.woff': readFileSync('node_modules/font-awesome/fonts/fontawesome-webfont.woff'),
};
const CSS = `@font-face{font-family:Text;src:url(text.eot);src:url(text.eot) format("embedded-opentype"),url(text.woff)}
@font-face{font-family:Icons;src:url(icons.woff) format("woff")}
@font-face{font-family:Hebrew;src:url(hebrew.woff)}
body{font:20px Text,monospace} p{width:400px} h2{font-family:Hebrew}
i{font:40px Icons} .star:before{content:"\\f005"} .heart:before{content:"\\f004"} .none:before{content:"\\2603"}`;
const CONTENT = `<p>${TEXT}</p><div id="rest">Office ☃ <i class="star"></i> <i class="none"></i><h2>שלום</h2></div>`;
const siteWith = (css, content, files) => ({
  'index.html': publishedPage({ head: '<link rel="stylesheet" href="site.css">', content }),
  'site.css': css,
  ...files,
});

async function built(standIn, files, optimize = true) {
  const out = newOutFolder();
  const { skipped } = await build({ site: folderWith(files), out, optimize, cache: folderWith() });
  return { url: (await standIn(staticHost(out))) + SUB_PATH, out, skipped };
}

async function look(page) {
  await afterNextPaint(page);
  await page.evaluate(() => document.fonts.ready);
  return (await page.screenshot()).toString('base64');
}

const addLateGlyphs = (page) =>
  page.evaluate(async () => {
    rest.insertAdjacentHTML('beforeend', '<i class="heart"></i> <b>ñ</b>');
    await window.porchlightLoadSheets?.();
  });

test('cut fonts draw the same page, once, and late glyphs come from the whole fonts', async ({ page, standIn }) => {
  const files = siteWith(CSS, CONTENT, FONTS);
  await page.goto((await built(standIn, files, false)).url);
  const plain = await look(page);
  await addLateGlyphs(page);
  const plainLater = await look(page);

  const { url, out } = await built(standIn, files);
  const requests = recordRequests(page, /\.woff/);
  const fetched = () => requests.map((request) => request.url().slice(url.length));
  await page.goto(url);
  expect((await look(page)) === plain).toBe(true);
  expect(fetched()).toEqual(Array(3).fill(expect.stringMatching(/^_porchlight\/assets\/\w+\.woff2$/)));
  const [icons, , text] = fetched()
    .map((name) => readFileSync(`${out}/${name}`).length)
    .sort((a, b) => a - b);
  expect(icons).toBeLessThan(1500);
  expect(text).toBeLessThan(FONTS['text.woff'].length * 0.6);

  const framesWhileSheetsReturn = await page.evaluate(async () => {
    const seen = new Set();
    let isWatching = true;
    (function watch() {
      const { right, bottom } = document.querySelector('.star').getBoundingClientRect();
      seen.add(`${[...document.fonts].filter(({ status }) => status === 'loading').length} ${right} ${bottom}`);
      if (isWatching) requestAnimationFrame(watch);
    })();
    await porchlightLoadSheets();
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    isWatching = false;
    return [...seen];
  });
  expect(framesWhileSheetsReturn).toHaveLength(1);
  expect((await look(page)) === plain).toBe(true);
  expect(fetched()).toHaveLength(3);

  await addLateGlyphs(page);
  expect((await look(page)) === plainLater).toBe(true);
  expect(fetched().slice(3).sort()).toEqual(['icons.woff', 'text.woff']);
});

test('a font that is WOFF2 and stays whole can be cached for ever, too', async ({ page, standIn }) => {
  const css = '@font-face{font-family:Greek;src:url(greek.woff2)} h2{font-family:Greek}';
  const { url, out } = await built(standIn, siteWith(css, '<h2>Καλημέρα</h2>', FONTS));
  const requests = recordRequests(page, /\.woff/);
  await page.goto(url);
  await look(page);
  const fetched = requests.map((request) => request.url().slice(url.length));
  expect(fetched).toEqual([expect.stringMatching(/^_porchlight\/assets\//)]);
  expect(readFileSync(`${out}/${fetched[0]}`).equals(FONTS['greek.woff2'])).toBe(true);
});

test('text shows while its font loads, in the room that it will take', async ({ page, standIn }) => {
  const { url } = await built(standIn, siteWith(CSS, `<p>${TEXT}</p>`, FONTS));
  const requests = recordRequests(page, /\.woff/);
  const release = await holdRequests(page, /\.woff/);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await expect.poll(() => requests.length).toBe(1);
  const heightOfText = () => page.evaluate(() => document.querySelector('p').offsetHeight);
  const waiting = await heightOfText();
  const displays = () => [...document.fonts].filter(({ status }) => status === 'loading').map(({ display }) => display);
  expect(await page.evaluate(displays)).toEqual(['swap']);
  release();
  await look(page);
  expect(waiting).toBe(await heightOfText());
  expect(requests).toHaveLength(1);
});

test('a font that is broken or elsewhere is left as it was, and named', async ({ page, standIn }) => {
  const elsewhere = await standIn((_, response) => response.writeHead(404).end());
  const whole = readFileSync('node_modules/font-awesome/fonts/fontawesome-webfont.ttf');
  const broken = {
    'empty.woff': '',
    'short.woff': FONTS['text.woff'].subarray(0, 9000),
    'short.ttf': whole.subarray(0, 90_000),
    'page.woff2': '<!-- Not found -->',
    'misnamed.woff2': FONTS['text.woff'],
    'damaged.woff2': Buffer.from(openSans('latin-400-normal.woff2')).fill(7, 200, 9000),
  };
  const urls = [...Object.keys(broken), 'gone.woff', `${elsewhere}/far.woff`];
  const css = urls.map((url, n) => `@font-face{font-family:f${n};src:url(${url})}#p${n}{font-family:f${n},monospace}`);
  const files = siteWith(css.join(''), urls.map((_, n) => `<p id="p${n}">Fine bread</p>`).join(''), broken);
  await page.goto((await built(standIn, files, false)).url);
  const plain = await look(page);
  const { url, skipped } = await built(standIn, files);
  await page.goto(url);
  expect((await look(page)) === plain).toBe(true);
  expect(Object.fromEntries(skipped.map(({ subject, reason }) => [subject, reason]))).toEqual({
    'empty.woff': 'the file is empty',
    'short.woff': 'the file is cut short',
    'short.ttf': 'the file is cut short',
    'page.woff2': 'it is not the kind of file that its name says',
    'misnamed.woff2': 'it is not the kind of file that its name says',
    'damaged.woff2': 'it cannot be read as a font',
    'gone.woff': 'the file is missing',
    [`${elsewhere}/far.woff`]: 'it is on another host',
  });
});

test('pages with different words share their text font, wherever it is declared', async () => {
  const head = '<style>@font-face{font-family:Text;src:url(text.woff)}p{font-family:Text}</style>';
  const pages = { 'index.html': 'Fine bread', 'other.html': 'Quay 42 – “jam”' };
  const files = Object.entries(pages).map(([name, text]) => [name, publishedPage({ head, content: `<p>${text}` })]);
  const out = newOutFolder();
  await build({
    site: folderWith({ ...Object.fromEntries(files), ...FONTS }),
    out,
    optimize: true,
    cache: folderWith(),
  });
  const [first, second] = Object.keys(pages).map(
    (name) => /text\.woff.*?(\w+\.woff2)/s.exec(readFileSync(`${out}/${name}`, 'utf8'))[1],
  );
  expect(first).toBe(second);
});
