import { once } from 'node:events';
import { createServer } from 'node:http';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { pagesAtAddress, pagesOfSite } from '../../host/commands/budget/all-pages';
import { readScrollWork } from '../../host/commands/budget/frames';
import { simulateLargestPaint } from '../../host/commands/budget/largest-paint';
import { shiftOf } from '../../host/commands/budget/layout-shift';
import { readMarkup } from '../../host/commands/budget/markup';
import { createIdentify } from '../../host/commands/budget/scripts';
import { folderWith } from '../support/folders';

const test = suite('the whole page');

const SITE = 'https://shop.example/';
const file = (name, kind, bytes, more) => ({ url: new URL(name, SITE).href, kind, bytes, redirects: 0, ...more });
const showing = (...painted) => ({ painted });
const WORDS = { element: 'h1', area: 10_000 };
const document = file('', 'html', 20_000);
const sheet = file('site.css', 'css', 40_000, { namedIn: SITE });
const paintOf = (loading) =>
  simulateLargestPaint({ document, handOvers: 0, blocking: [], pixels: new Map(), ...loading });

// A round trip takes 150 ms, and 200 bytes a millisecond.
const HTML_MS = 4 * 150 + 100;

test('text is painted once the HTML and what blocks it have come, with a new host connected to first', () => {
  const imported = file('https://fonts.example/css', 'css', 2000, { namedIn: sheet.url });
  const files = [sheet, imported, file('other.jpg', 'picture', 900_000)];
  const steps = [{ arrived: [], screen: showing(WORDS) }];
  const { milliseconds, path } = paintOf({ files, blocking: [[sheet], [imported]], steps });
  assert.is(milliseconds, HTML_MS + (150 + 200) + (4 * 150 + 10));
  assert.equal(path, [document, sheet, imported]);
});

test('a picture shares the line with the others, and takes a round trip more if a sheet names it', () => {
  const timeWith = (namedIn) => {
    const hero = file('hero.jpg', 'picture', 100_000, { namedIn });
    const pictures = [hero, file('logo.png', 'picture', 10_000), file('huge.jpg', 'picture', 900_000)];
    const later = file('slide.jpg', 'picture', 50_000);
    const steps = [
      { arrived: [], screen: showing(WORDS) },
      { arrived: pictures, screen: showing(WORDS, { url: hero.url, area: 90_000 }) },
      { arrived: [later] },
    ];
    return paintOf({ files: [sheet, ...pictures, later], blocking: [[sheet]], steps }).milliseconds;
  };
  assert.is(timeWith(SITE), HTML_MS + (150 + 200) + (100_000 + 10_000 + 100_000) / 200);
  assert.is(timeWith(sheet.url), timeWith(SITE) + 150);
});

test('what a script draws waits for each round of scripts before it', () => {
  const [first, second, third] = ['a.js', 'b.js', 'c.js'].map((name) => file(name, 'script', 20_000));
  const steps = [
    { arrived: [], screen: showing() },
    { arrived: [first], screen: showing() },
    { arrived: [second], screen: showing(WORDS) },
    { arrived: [third], screen: showing(WORDS) },
  ];
  assert.is(paintOf({ files: [first, second, third], steps }).milliseconds, HTML_MS + 2 * (150 + 100));
});

test('a placeholder, a stretched icon and a missing picture are not the largest paint', () => {
  const files = [file('blank.gif', 'picture', 43), file('spinner.gif', 'picture', 9000)];
  const pictures = ['blank.gif', 'spinner.gif', 'gone.jpg'].map((name) => ({ url: SITE + name, area: 300_000 }));
  const steps = [{ arrived: files, screen: showing(...pictures, WORDS) }];
  assert.equal(paintOf({ files, steps, pixels: new Map([[files[1].url, 32 * 32]]) }).painted, WORDS);
});

test('a shift is the share of the screen touched, overlaps once, times the longest move', () => {
  const moves = [
    {
      distance: 200,
      boxes: [
        [0, 0, 400, 400],
        [0, 200, 400, 600],
      ],
    },
    {
      distance: 10,
      boxes: [
        [100, 100, 200, 200],
        [0, 700, 200, 800],
      ],
    },
  ];
  assert.is(shiftOf({ width: 400, height: 800, moves }), ((400 * 600 + 200 * 100) / (400 * 800)) * (200 / 800));
  assert.is(shiftOf({ width: 400, height: 800, moves: [] }), 0);
});

test('the markup says what blocks the first paint, what comes late, and which code is inline', () => {
  const { blocking, lateSheets, inlineCode } = readMarkup(
    `<base href="/shop/"><title>Shop</title><link rel=preload as=style href=a.css><link rel=stylesheet href=a.css>
    <link rel=preload as=style href=late.css><noscript><link rel=stylesheet href=late.css></noscript>
    <link rel=stylesheet media=print href=print.css><script src=sync.js></script><script defer src=defer.js></script>
    <script type=module src=module.js></script><script type=text/plain src=held.js></script>
    <style id=theme>p{}</style><script type=application/json>{}</script><script> go(\n1) </script><script></script>
    <body><div><script src=top.js></script><p>Words</p><script src=end.js></script><link rel=stylesheet href=end.css>`,
    SITE,
  );
  const names = (addresses) => [...addresses].map((address) => address.replace(`${SITE}shop/`, ''));
  assert.equal(names(blocking), ['a.css', 'sync.js', 'top.js']);
  assert.equal(names(lateSheets), ['late.css', 'print.css']);
  assert.equal(
    inlineCode.map(({ name, kind }) => [name, kind]),
    [
      ['the inline style #theme', 'css'],
      ['the inline script "go( 1)"', 'script'],
    ],
  );
});

test('a layout is forced by a read after a change in the same task, and both are named', () => {
  const at = (name) => ({ stackTrace: [{ url: `${SITE}${name}.js`, lineNumber: 1 }] });
  const change = (name) => ({ name: 'ScheduleStyleRecalculation', args: { data: at(name) } });
  const read = { name: 'Layout', args: { beginData: at('reader') } };
  const mark = { name: 'TimeStamp', args: { data: { message: 'porchlight-budget-frame' } } };
  // In the second task the read itself finds that a transition has moved on.
  const tasks = [[mark], [change('writer'), read], [change('reader'), read], [change('writer')], [read, mark]];
  const events = tasks.flatMap((task, index) =>
    [{ name: 'RunTask', dur: 10 }, ...task].map((event, order) => ({ ...event, ts: index * 10 + order })),
  );
  const { forcedLayouts, layoutsInScripts } = readScrollWork(events, createIdentify('https://shop.example', []));
  assert.equal(forcedLayouts, { '/reader.js, line 1, after a change by /writer.js, line 1': 1 });
  assert.equal(layoutsInScripts, { '/reader.js, line 1': 3 });
});

test("a site's pages are listed once each, under the path that a budget has for them", async () => {
  const PAGE = '<!doctype html><html><p>A page';
  const pagesOf = (files, known = []) => pagesOfSite({ site: folderWith(files) }, known);
  const names = ['index.html', 'about.html', 'shop/index.html', 'café.html', 'moved.html'];
  const plain = { ...Object.fromEntries(names.map((name) => [name, PAGE])), _redirects: '/moved* /about 301!' };
  assert.equal(await pagesOf(plain), ['/', '/about', '/caf%C3%A9', '/shop/']);
  assert.equal(await pagesOf(plain, ['/about.html']), ['/about.html', '/', '/caf%C3%A9', '/shop/']);

  const copies = ['desktop/home', 'mobile/home', 'desktop/team', 'mobile/team'];
  assert.equal(await pagesOf(Object.fromEntries(copies.map((copy) => [`Pages/${copy}/index.html`, PAGE]))), [
    '/',
    '/team/',
  ]);
});

test("an address's pages come from its sitemap, and none from another host", async () => {
  const list = (root, ...paths) =>
    `<${root}>${paths.map((path) => `<loc> https://live.example${path} </loc>`)}</${root}>`;
  const sitemaps = {
    '/sitemap.xml': list('sitemapindex', '/pages.xml'),
    '/pages.xml': list('urlset', '/', '/shop?a=1&amp;b=2', '//elsewhere.example/'),
    '/huge/sitemap.xml': list('urlset', ...Array.from({ length: 2001 }, (_, index) => `/${index}`)),
  };
  const server = createServer(({ url }, response) => response.writeHead(sitemaps[url] ? 200 : 404).end(sitemaps[url]));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const pagesAt = (path) =>
    pagesAtAddress(new URL(path, `http://127.0.0.1:${server.address().port}`), ['/']).catch(({ message }) => message);
  try {
    assert.equal(await pagesAt('/blog/'), ['/', '/shop?a=1&b=2', '/elsewhere.example/']);
    assert.match(await pagesAt('/huge/'), 'lists more than 2000 pages');
    delete sitemaps['/sitemap.xml'];
    assert.match(await pagesAt('/'), '--all-pages needs a sitemap.xml');
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test.run();
