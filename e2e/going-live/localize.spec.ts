// Every run here names a mirror on loopback, so no request can reach the hosts that the pages name.
import { execFile } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { check, localize } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { contentsOf, newOutFolder } from '../build/support';
import { publishedPage, toBase64Json } from '../support/pages';
import { HOST_KINDS } from '../support/static-host';
import { test as base, expect, recordRequests } from '../support/test';
import { built, deploy, NEW } from './site';

const ORIGINALS = 'https://irp.cdn-website.com/abc/dms3rep/multi';
const SIZED = 'https://lirp.cdn-website.com/abc/dms3rep/multi/opt';
const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

const SITE = {
  'index.html': publishedPage({
    head: `<link rel="preconnect" href="https://lirp.cdn-website.com/">
      <link rel="stylesheet" href="https://irp.cdn-website.com/fonts/css2?family=Bitter:wght@400;700&amp;display=swap" integrity="sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=">
      <link rel="stylesheet" href="/site.css"><meta property="og:image" content="${ORIGINALS}/Café (1).jpg">
      <script src="https://static.cdn-website.com/mnlt/production/1/_dm/s/rt/dist/scripts/d-js-one-runtime-unified-desktop.min.js" id="d-js-core"></script>`,
    content: `<img alt="Loaf" src="${ORIGINALS}/Café (1).jpg" srcset="${SIZED}/loaf-640w.jpg 1x, ${SIZED}/loaf-1920w.jpg 2x">
      <a href="https://irp.cdn-website.com/abc/files/uploaded/menu.pdf#page=2">Menu</a><a href="https://other.test/a.pdf">Other</a>
      <img src="https://app.multiscreensite.com/" alt="">
      <noscript><img src="${ORIGINALS}/quiet.jpg"></noscript>
      <div class="dmRespRow" style="height:80px;background:url(//irp-cdn.multiscreensite.com/abc/row.png)"
        data-gallery-bg="${toBase64Json({ slides: [`${ORIGINALS}/slide.jpg`, `${ORIGINALS}/slide-2.jpg`], speed: '3' })}"></div>
      <div class="dmPhotoGallery newPhotoGallery" data-element-type="dPhotoGalleryId" data-desktop-layout="square" data-desktop-columns="4">
        <ul class="dmPhotoGalleryHolder gallery"><li class="photoGalleryThumbs"><div class="image-container">
        <a data-image-url="${ORIGINALS}/bun.jpg"><img data-src="${SIZED}/bun-1920w.jpg" alt="Bun"></a></div></li></ul></div>`,
    bodyEnd: `<script>settings = {"logo":"https:\\/\\/irp.cdn-website.com\\/abc\\/logo.png"};
      dmAPI.loadScript(window.rtCommonProps['common.resources.cdn.host'] + '/libs/lozad/1.15.0/lozad.min.js');
      dmAPI.loadScript("//d32hwlnfiv2gyn.cloudfront.net/sp-2.0.0-dm-0.1.min.js")</script><script src="own.js"></script>`,
  }),
  'own.js': `new Image().src = '${ORIGINALS}/from-script.jpg'`,
  'site.css': `@import "https://fonts.googleapis.com/css?family=Lora"; body { background: url("${ORIGINALS}/paper.jpg") }`,
  'porchlight.config.json': { publicUrl: NEW },
};

const SHEETS = {
  '/irp.cdn-website.com/fonts/css2': '@font-face{font-family:B;src:url(../fonts/s/b.woff2#x)} body{font-family:B}',
  '/fonts.googleapis.com/css': '@font-face{font-family:L;src:url(https://fonts.gstatic.com/s/l.woff2)}',
};

function answerAsCdn(pathname, response) {
  if (SHEETS[pathname]) response.setHeader('content-type', 'text/css').end(SHEETS[pathname]);
  else if (pathname.endsWith('-160w.jpg')) response.writeHead(404).end();
  else response.end(pathname.endsWith('.js') ? '// A library' : PIXEL);
}

const test = base.extend({
  /** `run` localizes a site. `faults` holds other answers, by the file's name. */
  cdn: async ({ standIn }, use) => {
    const [asked, faults, data] = [[], {}, folderWith()];
    const mirror = await standIn((request, response) => {
      const [pathname] = request.url.split('?');
      asked.push(request.url);
      (faults[pathname.split('/').pop()] ?? (() => answerAsCdn(pathname, response)))(response);
    });
    const run = (files, options) =>
      localize({ site: folderWith(files), out: newOutFolder(), ...options, mirror, data });
    await use({ asked, faults, mirror, data, run });
  },
});

const pageWith = (...names) => ({ 'index.html': names.map((name) => `<img src="${ORIGINALS}/${name}">`).join('') });
const remoteUrlsOf = async (site) => (await check({ site })).findings.flatMap(({ urls = [] }) => urls);

test('a localized site asks no other server for anything, served or built', async ({ page, cdn, host, standIn }) => {
  expect(await remoteUrlsOf(folderWith(SITE))).toEqual(
    expect.arrayContaining([
      `${ORIGINALS}/from-script.jpg`,
      `${ORIGINALS}/slide.jpg`,
      'https://app.multiscreensite.com/',
      'https://irp.cdn-website.com/abc/logo.png',
      'https://static.cdn-website.com/libs/lozad/1.15.0/lozad.min.js',
    ]),
  );
  const out = newOutFolder();
  expect(await cdn.run(SITE, { out, googleFonts: true })).toMatchObject({ isWritten: true, failed: [] });
  expect(cdn.asked).toContain('/irp.cdn-website.com/fonts/css2?family=Bitter:wght@400;700&display=swap');
  expect(cdn.asked.filter((url) => /runtime|other\.test|cloudfront/.test(url))).toEqual([]);
  expect(new Set(cdn.asked).size).toBe(cdn.asked.length);
  const copy = contentsOf(out);
  expect(
    Object.values(copy)
      .join()
      .match(/cdn-website|multiscreensite|cloudfront|gstatic/g),
  ).toHaveLength(1);
  expect(Object.keys(copy).filter((name) => name.includes('/multi/opt/bun-'))).toHaveLength(5);
  expect(copy['index.html']).toMatch(/menu\.pdf#page=2.*https:\/\/other\.test\/a\.pdf/);
  expect(await check({ site: out })).toMatchObject({ isReady: true });

  await page.route(/^https?:\/\/(?!127\.0\.0\.1)/, (route) => route.abort());
  const requests = recordRequests(page);
  const misses = [];
  page.on('response', (response) => response.status() >= 400 && misses.push(response.url()));
  const deployed = await deploy(standIn, (await built({}, {}, { site: out })).out, HOST_KINDS.Vercel);
  for (const origin of [(await host(out)).url, deployed]) {
    await page.goto(origin);
    await expect(page.getByAltText('Loaf')).toHaveJSProperty('naturalWidth', 1);
    for (const file of [/bun-\d{3}w\.jpg/, /slide\.jpg/, /b\.woff2/, /from-script/, /lozad/, /empty\.js/])
      await expect.poll(() => requests.some((request) => file.test(request.url())), `${file}`).toBe(true);
    await page.goto('about:blank');
    expect(
      requests
        .splice(0)
        .map((request) => request.url())
        .filter((url) => !url.startsWith(origin)),
    ).toEqual([]);
  }
  expect(misses).toEqual([]);
});

test('it fetches only from the hosts that are known or named, redirects included', async ({ cdn }) => {
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  Object.assign(cdn.faults, {
    'moved.jpg': redirect('https://named.test/here.jpg'),
    'away.jpg': redirect('https://unnamed.test/a.jpg'),
    'port.jpg': redirect('https://irp.cdn-website.com:8443/a.jpg'),
    'round.jpg': redirect('round.jpg'),
  });
  const files = pageWith(...Object.keys(cdn.faults));
  files['site.css'] = `${SITE['site.css']} p { background: url(https://cdn-website.com.unnamed.test/a.jpg) }`;
  const { failed } = await cdn.run(files, { also: ['named.test'] });
  expect(failed.map(({ reason }) => reason)).toEqual([
    'it redirects to unnamed.test, which was not named with --also',
    'it redirects to irp.cdn-website.com:8443, which was not named with --also',
    'it redirects more than 5 times',
  ]);
  expect(new Set(cdn.asked.map((url) => url.split('/')[1]))).toEqual(new Set(['irp.cdn-website.com', 'named.test']));
});

test('a server that misbehaves leaves the output as it was, and the next run fetches only the rest', async ({
  cdn,
}) => {
  const out = newOutFolder();
  await cdn.run(pageWith('good.jpg'), { out });
  const before = contentsOf(`${out}/..`);
  let isBusy = true;
  Object.assign(cdn.faults, {
    'a-hangs.jpg'() {},
    'b-page.jpg': (response) => response.setHeader('content-type', 'image/jpeg').end('<!DOCTYPE html><p>Log in'),
    'c-endless.jpg'(response) {
      const pour = () => response.write(Buffer.alloc(65_536), (error) => error || pour());
      pour();
    },
    'd-gone.jpg': (response) => response.writeHead(404).end(),
    'e-busy.jpg'(response) {
      response.writeHead(isBusy ? 429 : 200, { 'retry-after': '0' }).end(PIXEL);
      isBusy = false;
    },
  });
  const files = pageWith('good.jpg', ...Object.keys(cdn.faults));
  const { isWritten, failed } = await cdn.run(files, { out, timeout: 2, maxMegabytes: 1 });
  expect([isWritten, ...failed.map(({ reason }) => reason)]).toEqual([
    false,
    'the server sent nothing for 2 s',
    'the server answered with a web page, not with the file',
    'it is over 1 MB, which --max-megabytes can raise',
    'the server answered 404',
  ]);
  expect(contentsOf(`${out}/..`)).toEqual(before);

  for (const name of ['a-hangs.jpg', 'b-page.jpg', 'c-endless.jpg']) delete cdn.faults[name];
  cdn.asked.length = 0;
  expect(await cdn.run(files, { out })).toMatchObject({ isWritten: true, files: 5 });
  expect(cdn.asked.map((url) => url.split('/').pop()[0]).sort()).toEqual(['a', 'b', 'c', 'd']);
  expect(await remoteUrlsOf(out)).toEqual([`${ORIGINALS}/d-gone.jpg`]);
});

test("a second run keeps the copy's config, and refuses to replace any other edit", async ({ cdn }) => {
  const out = newOutFolder();
  await cdn.run(pageWith('good.jpg'), { out });
  writeFileSync(`${out}/porchlight.config.json`, '{ "optimize": true }');
  await cdn.run(pageWith('good.jpg'), { out });
  writeFileSync(`${out}/index.html`, 'Edited');
  await expect(cdn.run(pageWith('good.jpg'), { out })).rejects.toThrow('has been edited');
  expect(contentsOf(out)).toMatchObject({ 'porchlight.config.json': '{ "optimize": true }', 'index.html': 'Edited' });
});

test('it stops asking a server that keeps failing, and the command says what to do', async ({ cdn }) => {
  const names = Array.from({ length: 40 }, (_, index) => `${index}.jpg`);
  for (const name of names) cdn.faults[name] = (response) => response.writeHead(503, { 'retry-after': '3600' }).end();
  const [site, out] = [folderWith(pageWith(...names)), newOutFolder()];
  const command = ['dist/cli.js', 'localize', site, '--out', out, '--mirror', cdn.mirror, '--data', cdn.data];
  const run = (...flags) => promisify(execFile)(process.execPath, [...command, ...flags]);
  await expect(run()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/keeps failing.*40 of the files.*--partial/s),
  });
  expect(cdn.asked.length).toBeLessThan(12);
  expect(existsSync(out)).toBe(false);
  expect((await run('--partial')).stdout).toContain('40 could not be');
});
