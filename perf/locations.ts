// How quickly a list of 1,000 locations answers on a slow phone: `npm run build && npx tsx perf/locations.ts`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../tools/chromium';
import { startHost } from './start-host';

const LOCATIONS = 1000;
const CPU_SLOWDOWN = 4;
const RUNS = 5;
/** The most that Core Web Vitals count as a good Interaction to Next Paint. */
const BUDGET_MS = 200;

// The browser reports no interaction shorter than 16 ms.
const WATCH_INTERACTIONS = `window.slowest = 16;
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) if (interactionId) slowest = Math.max(slowest, duration);
  }).observe({ type: 'event', durationThreshold: 16 })`;

function writeSite(renderer: string): string {
  const locations = Array.from({ length: LOCATIONS }, (_, n) => ({
    uniqueId: n,
    title: `Shop ${n}`,
    formattedAddress: `${n} High Street`,
    latitude: 40 + ((n * 37) % 101) / 10,
    longitude: ((n * 53) % 151) / 10,
  }));
  const files = {
    'index.html': `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Shops</title>
      <div class="dmGeoLocation" data-editor="${btoa(JSON.stringify({ locations }))}"></div>`,
    'tile.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>',
    'porchlight.config.json': JSON.stringify({ renderer, tiles: { url: '/tile.svg', attribution: [] } }),
  };
  const folder = mkdtempSync(path.join(tmpdir(), 'porchlight-locations-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(folder, name), content);
  return folder;
}

/** Milliseconds from a tap to the next paint. */
async function timeTap(page: Page, control: Locator, outcome: Locator): Promise<number> {
  await page.evaluate('slowest = 16');
  await control.tap();
  await outcome.first().waitFor();
  // The browser reports an interaction some frames after its paint.
  await page.waitForTimeout(400);
  return page.evaluate('slowest');
}

async function measure(browser: Browser, url: string): Promise<Record<string, number>> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    permissions: ['geolocation'],
    geolocation: { latitude: 45, longitude: 7 },
  });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(WATCH_INTERACTIONS);
  await page.goto(url);
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const markers = page.locator('.leaflet-marker-icon:visible');
  const times = {
    'show more': await timeTap(page, button('Show more'), page.locator('[geoid="59"]')),
    'open the map': await timeTap(page, button(/^Map$/), markers),
    'zoom in': await timeTap(page, button('Zoom in'), markers),
    'back to the list': await timeTap(page, button(/^List$/), page.locator('[geoid]')),
    'open a location': await timeTap(page, button('Shop 3 '), markers),
    'see all': await timeTap(page, button('See all'), page.locator('[geoid]')),
    nearest: await timeTap(page, button('Find nearest'), markers),
  };
  await page.close();
  return times;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

const browser = await chromium.launch(launchOptions);
const table: Record<string, Record<string, number>> = {};
try {
  for (const renderer of ['lite', 'react']) {
    const site = writeSite(renderer);
    const host = await startHost(site);
    try {
      const runs: Record<string, number>[] = [];
      while (runs.length < RUNS) runs.push(await measure(browser, host.url));
      for (const step of Object.keys(runs[0] ?? {})) {
        table[step] = { ...table[step], [renderer]: median(runs.map((run) => run[step] ?? NaN)) };
      }
    } finally {
      await host.close();
      rmSync(site, { recursive: true });
    }
  }
} finally {
  await browser.close();
}

console.log(`${LOCATIONS} locations, median ms of ${RUNS} runs, ${cpus()[0]?.model} slowed ${CPU_SLOWDOWN} times`);
console.table(table);
const tooSlow = Object.entries(table).filter(([, times]) => !(Math.max(...Object.values(times)) <= BUDGET_MS));
for (const [step] of tooSlow) console.error(`"${step}" is over its budget of ${BUDGET_MS} ms`);
process.exitCode = tooSlow.length ? 1 : 0;
