import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { build, vitals } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { launchOptions } from '../../tools/chromium';
import { swappable, swapTo } from '../pages/site';
import { publishedPage } from '../support/pages';
import { SUB_PATH, staticHost } from '../support/static-host';
import {
  afterNextPaint,
  chunkUrl,
  expect,
  expectAccessible,
  link,
  mounted,
  PHONE,
  recordChunks,
  setTabHidden,
  test,
} from '../support/test';

test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] } });

/** Keeps the browser's own entries in `seen`, and has a late banner and a slow button for a page to use. */
const head = `<script>
window.seen = [];
for (const type of ['largest-contentful-paint', 'layout-shift', 'event'])
  new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ type, buffered: true });
window.block = (milliseconds) => { for (const end = performance.now() + milliseconds; performance.now() < end; ); };
addEventListener('pageshow', (event) => event.persisted && console.info('restored'));
</script>`;

/** Runs `act`, which leads the page to fetch the service, and resolves once that is measuring. */
async function measuringAfter(page, act) {
  await Promise.all([page.waitForRequest(chunkUrl('vitals')), act()]);
  await page.evaluate(() => porchlight.load('vitals').then(() => {}));
}

/** Pushes the story down, and resolves with the browser's score for that. */
async function shiftBy(page, pixels) {
  // A shift soon after a press is expected, and one soon after another joins its burst.
  await page.waitForFunction(
    () => seen.length && seen.every(({ startTime, duration }) => performance.now() > startTime + duration + 1000),
  );
  const start = await page.evaluate((top) => {
    document.querySelector('.story').style.marginTop = `${top}px`;
    return performance.now();
  }, pixels);
  const score = await page.waitForFunction(
    (time) => seen.find(({ entryType, startTime }) => entryType === 'layout-shift' && startTime > time)?.value,
    start,
  );
  return Number((await score.jsonValue()).toFixed(4));
}

/** Resolves with the browser's time for the press. */
async function press(page, target) {
  const start = await page.evaluate(() => performance.now());
  await target.click();
  const duration = await page.waitForFunction((time) => {
    const events = seen.filter(({ interactionId, startTime }) => interactionId && startTime > time);
    return events.some(({ name }) => name === 'pointerup') && Math.max(...events.map((event) => event.duration));
  }, start);
  return duration.jsonValue();
}

const pagesIn = async (data) => Object.fromEntries((await vitals({ data })).pages.map((row) => [row.page, row]));

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a load, a swap and a restore reach the report, each with the browser's own figures", async ({ page, host }) => {
    // With no menu, so that nothing moves but the story.
    const pageWith = (alias, markup, bodyEnd?) => {
      const content = `<h1>Page ${alias}</h1>${markup}<div class="story" id="story" style="height:300px;background:#ccc"></div>`;
      return publishedPage({ alias, head, content, bodyEnd, parameters: { AllowAjax: true } });
    };
    const { url, data } = await host(
      {
        'index.html': pageWith(
          'home',
          '<a id="on" href="/about/" onpointerup="block(400)">On</a><hr>',
          `<script>porchlight.defineWidget({ name: 'broken', selector: 'hr', when: 'ready', mount: () => missing() })</script>`,
        ),
        'about/index.html': pageWith(
          'about',
          `<div class="dmCoupon" id="offer"><button class="take" style="position:fixed;bottom:0"
            onpointerup="block(250)" onclick="this.remove()">Take</button></div>`,
        ),
        'away.html': '<title>Away</title>',
      },
      { vitals: { sampleRate: 1 } },
    );
    await measuringAfter(page, () => page.goto(`${url}/?mail=private`));
    const firstShift = await shiftBy(page, 200);
    const paint = await page.evaluate(() => Math.round(seen.findLast(({ size }) => size).startTime));
    const firstPress = await press(page, link(page, 'On'));
    await mounted(page, 'coupon');
    const secondShift = await shiftBy(page, 100);
    const secondPress = await press(page, page.getByRole('button', { name: 'Take' }));
    await page.goto(`${url}/away.html`);

    const figure = (p75, cause) => ({ p75, visits: 1, cause });
    await expect
      .poll(() => pagesIn(data))
      .toMatchObject({
        '/': {
          device: 'mobile',
          visits: 1,
          lcp: figure(paint, { element: '#dm_content h1' }),
          inp: figure(firstPress, { element: 'a#on' }),
          cls: figure(firstShift, { element: 'div#story' }),
          failures: [{ name: 'broken', visits: 1 }],
        },
        '/about/': {
          visits: 1,
          inp: figure(secondPress, { element: '#offer button.take', widget: 'coupon' }),
          cls: figure(secondShift, { element: 'div#story' }),
          failures: [],
        },
      });
    expect((await pagesIn(data))['/about/'].lcp, 'a swap has no largest paint').toBeUndefined();

    const restored = page.waitForEvent('console', (message) => message.text() === 'restored');
    await page.evaluate(() => history.back());
    await restored;
    await afterNextPaint(page);
    await afterNextPaint(page);
    await setTabHidden(page, true);
    await expect
      .poll(async () => (await pagesIn(data))['/about/'])
      .toMatchObject({ visits: 2, lcp: { visits: 1 }, inp: { visits: 1 }, cls: { visits: 2 } });

    const file = `${folderWith()}/report.html`;
    const printed = execFileSync(process.execPath, ['dist/cli.js', 'vitals', '--data', data, '--html', file], {
      stdio: 'pipe',
    });
    expect(`${printed}`).toMatch(new RegExp(`/ on mobile: 1 visit\n  LCP +${paint.toLocaleString('en')} ms`));
    const report = await page.context().newPage();
    await report.setContent(readFileSync(file, 'utf8'));
    await expect(report.getByRole('row', { name: /^\/ mobile/ })).toContainText(`${paint.toLocaleString('en')} ms`);
    await expectAccessible(report);
  });
});

test('an optimised static copy reports to a host elsewhere, from consent on, and once for each visit', async ({
  page,
  host,
  standIn,
}) => {
  const out = `${folderWith()}/out`;
  const copy = await standIn(staticHost(out));
  const { url, data } = await host({ 'index.html': publishedPage() }, { vitals: {}, allowedOrigins: [copy] });
  const site = folderWith({
    'index.html': swappable('home'),
    'about/index.html': swappable('about'),
    'porchlight.config.json': { consent: 'opt-in', vitals: { host: url } },
  });
  await build({ site, out, data: folderWith(), optimize: true });
  const fetched = recordChunks(page, ['vitals']);
  await page.goto(copy + SUB_PATH);
  await mounted(page, 'page');
  await swapTo(page, `${SUB_PATH}about/`);
  await page.evaluate(() => new Promise((done) => porchlight.scheduler.idle(done)));
  expect(fetched()).toEqual([]);

  await measuringAfter(page, () => page.evaluate(() => porchlight.consent.choose('granted')));
  const rows = async () => (await vitals({ data })).pages.map((row) => [row.page, row.visits, row.failures.length]);
  await setTabHidden(page, true);
  await expect.poll(rows).toEqual([[`${SUB_PATH}about/`, 1, 0]]);
  await setTabHidden(page, false);
  await page.evaluate(() => porchlight.log.error('later'));
  await setTabHidden(page, true);
  await expect.poll(rows).toEqual([[`${SUB_PATH}about/`, 1, 1]]);
});

test("a platform's endpoint and a subscriber get the report, with no cookie or query, unless it is off", async ({
  page,
  host,
  standIn,
}) => {
  const cdn = await host({ 'index.html': publishedPage() });
  const posts = [];
  let settings;
  const platform = await standIn(async (request, response) => {
    if (request.method === 'POST')
      posts.push({ url: request.url, headers: request.headers, body: await text(request) });
    const bodyEnd = `<script type="application/json" id="porchlight-config">${JSON.stringify(settings)}</script>
      <script src="${cdn.url}/_porchlight/porchlight.js"></script>
      <script>window.record = []; porchlight.events.on('vitals', (report) => record.push(report))</script>`;
    response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'member=1' });
    response.end(publishedPage({ content: '<h1>Shop</h1>', bodyEnd }));
  });
  const open = () => page.goto(`${platform}/shop?mail=private#private`).then(() => mounted(page, 'page'));

  const fetched = recordChunks(page, ['vitals']);
  for (settings of [{}, { vitals: { sampleRate: 0, endpoint: '/speed' } }]) {
    await open();
    await page.evaluate(() => new Promise((done) => porchlight.scheduler.idle(done)));
    await page.goto('about:blank');
  }
  expect(fetched()).toEqual([]);

  settings = { vitals: { endpoint: '/speed' } };
  await measuringAfter(page, open);
  await setTabHidden(page, true);
  await expect.poll(() => posts.length).toBe(1);
  const [{ url, headers, body }] = posts;
  expect([url, headers.cookie, headers.referer]).toEqual(['/speed', undefined, `${platform}/`]);
  expect(JSON.parse(body)).toMatchObject({ page: '/shop', device: 'desktop', navigation: 'load', failures: [] });
  expect(body).not.toContain('private');
  const kept = await page.evaluate(() => [record, document.cookie, localStorage.length, sessionStorage.length]);
  expect(kept).toEqual([[JSON.parse(body)], 'member=1', 0, 0]);
});
