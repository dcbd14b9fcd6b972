import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import sharp from 'sharp';
import { folderWith } from '../../tests/support/folders';
import { publishedPage } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, test } from '../support/test';
import { fileWith, runBudget } from './support';

// Each test starts a browser of its own, with several tabs.
test.describe.configure({ mode: 'default', timeout: 180_000 });

const LOAD_ONLY = { allPages: { scroll: false, leakedListeners: null } };

/** Three bytes a pixel, which nothing can compress. */
const noise = (width, height) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 0 })
    .toBuffer();
const letters = (count) => randomBytes(count / 2).toString('hex');
const gzipped = (text) => gzipSync(text, { level: 9 }).length;

test('a budget adopted in one command fails each planted regression, and names it', async ({ page }) => {
  const pageWith = ({ hero = 'light.png', ...parts } = {}) =>
    publishedPage({ content: `<img src="/${hero}" width="360" height="360" alt=""><p>Welcome`, ...parts });
  const planted = {
    'hero.html': pageWith({ hero: 'heavy.png' }),
    'sheet.html': pageWith({ head: '<link rel="stylesheet" href="/theme.css">' }),
    'inline.html': pageWith({ bodyEnd: `<script id="chat">window.chat = '${letters(200_000)}'</script>` }),
    'tracker.html': pageWith({ bodyEnd: '<script async src="https://tracker.example/tag.js"></script>' }),
  };
  const site = folderWith({
    ...Object.fromEntries(['index.html', ...Object.keys(planted)].map((name) => [name, pageWith()])),
    'light.png': await noise(100, 100),
    'heavy.png': await noise(1000, 1000),
    'theme.css': `.${letters(500_000).replace(/.{50}/g, 'x$&,.')}x{color:red}`,
  });
  const budgets = fileWith(LOAD_ONLY);
  const run = (...args) => runBudget([site, '--device=phone', '--budgets', budgets, ...args]);

  const adopted = await run('--update', '--all-pages', '--json');
  expect(adopted.status).toBe(0);
  const written = readFileSync(budgets, 'utf8');
  expect(Object.keys(JSON.parse(written).pages)).toEqual(['/', '/hero', '/inline', '/sheet', '/tracker']);

  for (const [name, html] of Object.entries(planted)) writeFileSync(path.join(site, name), html);
  const [html, markdown] = ['report.html', 'report.md'].map((name) => path.join(folderWith(), name));
  // It lacks two pages, whose causes must come from the record that --update left.
  const before = JSON.parse(adopted.stdout);
  const baseline = fileWith({ ...before, pages: before.pages.filter(({ path }) => !/inline|sheet/.test(path)) });
  const { status, stdout } = await run(
    '--update',
    '--json',
    `--baseline=${baseline}`,
    `--html=${html}`,
    `--markdown=${markdown}`,
  );

  const { failures, pages } = JSON.parse(stdout);
  const naming = (cause) => expect.arrayContaining([expect.stringMatching(cause)]);
  const broken = (page, cause, ...keys) => keys.map((key) => [`${page} on a phone`, key, naming(cause)]);
  const HTML_KEYS = ['totalBytes', 'htmlBytes', 'allScriptBytes', 'blockingBytes', 'largestPaintMs'];
  expect(failures.map(({ subject, budget, causes }) => [subject, budget, causes])).toEqual([
    ...broken('/hero', /^\/heavy\.png is new, at 3,0\d\d,\d{3} B/, 'totalBytes', 'pictureBytes', 'largestPaintMs'),
    ...broken('/inline', /^the inline script #chat is new, at 1\d\d,\d{3} B/, ...HTML_KEYS),
    ...broken('/sheet', /^\/theme\.css is new/, 'totalBytes', 'cssBytes', 'blockingBytes', 'largestPaintMs'),
    ...broken('/tracker', /^tracker\.example is new, for https:\/\/tracker\.example\/tag\.js/, 'thirdPartyHosts'),
  ]);
  expect(status).toBe(2);
  expect(pages[0].figures).toEqual(pages[0].baseline);
  expect(readFileSync(budgets, 'utf8')).toBe(written);

  expect(readFileSync(markdown, 'utf8')).toContain('| `/tracker on a phone` | Third parties | **! 1** | +1 | 0 |');
  await page.setContent(readFileSync(html, 'utf8'));
  const bar = page.getByRole('row', { name: /^\/hero on a phone ! 3,[\d,]+ B \+2,9[\d,]+ B/ });
  await expect(bar.getByRole('img', { name: /^Pictures: 3,0/ })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Third parties ! 1 +1 0' })).toBeVisible();
  await expectAccessible(page);
});

test('weighs each kind of file, and finds the shift that a browser reports, however slowly files come', async ({
  page,
  standIn,
}) => {
  const inline = "setInterval(() => (window.slide ??= Object.assign(new Image(), { src: '/slide.png' })), 2000)";
  const files = {
    '/': `<!doctype html><link rel="stylesheet" href="/first.css"><link rel="stylesheet" href="/small.css" media="(max-width:500px)">
      <link rel="preload" as="style" href="/late.css" onload="rel = 'stylesheet'"><script>${inline}</script>
      <script type="application/ld+json">{}</script><body style="margin:0">
      <img src="/banner.png" alt="" style="display:block"><div id="story" style="height:300px;background:tan"></div>
      <p style="position:fixed;top:0;animation:slide 60s">A <i style="font-family:Icons">b</i></p>
      <div hidden><video src="/played.mp4" autoplay muted></video><video src="/waiting.mp4" preload="metadata"></video></div>
      <img src="/far.png" loading="lazy" width="9" height="9" alt="" style="position:absolute;top:9000px">`,
    '/first.css': '@import "/imported.css"; @keyframes slide { to { transform: translateY(500px) } }',
    '/imported.css': '@font-face { font-family: Icons; src: url(/icons.woff2) }',
    '/small.css': 'p { color: red }',
    '/late.css': 'p { color: blue }',
    '/icons.woff2': readFileSync('node_modules/font-awesome/fonts/fontawesome-webfont.woff2'),
    '/banner.png': await noise(600, 200),
    '/slide.png': await noise(20, 20),
    '/far.png': await noise(30, 30),
    '/played.mp4': randomBytes(700_000),
    '/waiting.mp4': randomBytes(900_000),
  };
  let answerWhen = async () => {};
  const url = await standIn(async (request, response) => {
    const body = files[request.url] ?? '';
    await answerWhen(request.url);
    const headers = { 'content-type': lookup(request.url) ?? 'text/html', 'content-length': Buffer.byteLength(body) };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  const measure = async () =>
    JSON.parse((await runBudget([url, '--device=desktop', '--json', '--budgets', fileWith(LOAD_ONLY)])).stdout)
      .pages[0];

  const quick = await measure();
  const text = (...names) => names.reduce((sum, name) => sum + gzipped(files[name]), 0);
  const kinds = {
    htmlBytes: text('/'),
    cssBytes: text('/first.css', '/imported.css', '/small.css', '/late.css'),
    pictureBytes: files['/banner.png'].length + files['/slide.png'].length,
    fontBytes: files['/icons.woff2'].length,
    mediaBytes: 700_000,
  };
  expect(quick.figures).toMatchObject({
    ...kinds,
    totalBytes: Object.values(kinds).reduce((sum, bytes) => sum + bytes),
    allScriptBytes: gzipped(inline),
    blockingBytes: text('/', '/first.css', '/imported.css'),
    thirdPartyHosts: 0,
  });
  expect(quick.largestPaint).toBe('/banner.png');
  expect(Object.keys(quick.culprits.layoutShift)).toEqual([
    expect.stringMatching(/^div#story moved by 200 px when \/banner\.png/),
  ]);

  answerWhen = (name) => sleep(name.length * 25);
  expect(await measure()).toEqual(quick);

  let sendBanner;
  const bannerSent = new Promise((resolve) => (sendBanner = resolve));
  answerWhen = (name) => name === '/banner.png' && bannerSent;
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => {
    window.shift = 0;
    new PerformanceObserver(
      (list) => (window.shift = Math.max(shift, ...list.getEntries().map(({ value }) => value))),
    ).observe({
      type: 'layout-shift',
    });
  });
  await page.waitForFunction(() => performance.getEntriesByType('paint').length);
  await afterNextPaint(page);
  sendBanner();
  await expect.poll(() => page.evaluate(() => window.shift)).toBeCloseTo(quick.figures.layoutShift, 2);
  expect(quick.figures.layoutShift).toBeGreaterThan(0.09);
});

test('--optimize measures the optimised page at its first visit', async () => {
  const hero = await noise(400, 300);
  const site = folderWith({
    'index.html': publishedPage({ content: '<img src="/hero.png" width="100" height="75" alt="">' }),
    'hero.png': hero,
  });
  const { stdout } = await runBudget([
    site,
    '--optimize',
    '--device=desktop',
    '--json',
    '--budgets',
    fileWith(LOAD_ONLY),
  ]);
  const [{ figures, largestPaint }] = JSON.parse(stdout).pages;
  expect(largestPaint).toBe('/hero.png (optimised)');
  expect(figures.pictureBytes).toBeGreaterThan(0);
  expect(figures.pictureBytes).toBeLessThan(hero.length / 2);
});
