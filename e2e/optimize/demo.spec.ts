// The demo, optimised: its heavy page is held to bytes and to its look, and the main journeys still work.
import { cpSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, check, serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { newOutFolder } from '../build/support';
import { JOURNEYS, NARROW } from '../support/demo-journeys';
import { SUB_PATH, staticHost } from '../support/static-host';
import { afterNextPaint, expect, PHONE, startAllWidgets, test, widgetsSettled } from '../support/test';

const { page: HEAVY_PAGE, ...BUDGETS } = JSON.parse(readFileSync('perf/optimized-budgets.json', 'utf8'));

test.describe('the heavy page', () => {
  test.describe.configure({ mode: 'default', timeout: 180_000 });
  let site, plain, optimized, summary;

  test.beforeAll(async () => {
    test.setTimeout(180_000);
    [site, plain, optimized] = [folderWith(), newOutFolder(), newOutFolder()];
    cpSync('demo/site', site, { recursive: true, filter: (file) => !/\.(html|json)$|_data/.test(file) });
    cpSync(`demo/site/${HEAVY_PAGE}`, `${site}/index.html`);
    await build({ site, out: plain });
    const data = folderWith();
    summary = await build({ site, out: optimized, verify: true, cache: data, report: `${data}/report.html` });
  });

  /** Compressed, by kind, with no scrolling. */
  async function bytesOf(page, url) {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(url);
    await widgetsSettled(page);
    await afterNextPaint(page);
    const bytes = { total: 0, document: 0, stylesheet: 0, script: 0, image: 0 };
    for (const response of responses) {
      const { length } = gzipSync(await response.body());
      for (const kind of ['total', response.request().resourceType()]) bytes[kind] += length;
    }
    await page.close();
    return bytes;
  }

  for (const [device, options] of Object.entries({ phone: { ...PHONE, deviceScaleFactor: 2 }, desktop: {} })) {
    test(`keeps to its budgets on a ${device}`, async ({ browser, standIn }) => {
      const weigh = async (folder) =>
        bytesOf(await browser.newPage(options), (await standIn(staticHost(folder, []))) + SUB_PATH);
      const [before, after] = [await weigh(plain), await weigh(optimized)];
      const figures = { ...after, shareOfPlain: after.total / before.total };
      for (const [kind, limit] of Object.entries(BUDGETS[device]))
        expect(figures[kind], kind).toBeLessThanOrEqual(limit);
    });
  }

  test('looks the same, with no step left out', () => {
    expect(summary.skipped).toEqual([]);
    expect(summary.verified.pages).toMatchObject([{ outcome: 'same', without: [] }]);
  });

  test('has its savings told by `check`', async () => {
    const { pictures, styles } = (await check({ site })).savings;
    expect(pictures.before).toBeGreaterThan(1_000_000);
    for (const { before, after } of [pictures, styles]) {
      expect(after).toBeGreaterThan(0);
      expect(after).toBeLessThan(before / 5);
    }
  });
});

test.describe('optimised', () => {
  test.describe.configure({ mode: 'default' });
  test.use({ reducedMotion: 'reduce', viewport: NARROW });
  let host;
  test.beforeAll(async () => (host = await serve({ site: 'demo/site', port: 0, data: folderWith(), optimize: true })));
  test.afterAll(() => host.close());

  for (const [name, { path, viewport, walk }] of Object.entries(JOURNEYS)) {
    test(name, async ({ page, logs }) => {
      // The host optimises at low priority, so on a busy machine it may take a while.
      test.slow();
      const fetchPage = async () => (await fetch(host.url + path)).text();
      await expect.poll(fetchPage, { timeout: 150_000 }).toContain('data-porchlight-sheet=');
      if (viewport) await page.setViewportSize(viewport);
      await page.goto(host.url + path);
      await startAllWidgets(page);
      await walk({ page, press: (control, key = 'Enter') => control.press(key), check() {} });
      expect(logs).toEqual([]);
    });
  }
});
