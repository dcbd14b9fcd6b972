// How quickly a list of 1,000 locations answers on a slow phone.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { type Browser, chromium, expect, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../../tools/chromium';
import { failOn, median } from '../results';
import { startHost } from '../start-host';

const LOCATIONS = 1000;
/** A factor, since the browser's own throttling spins by the wall clock, which a busy machine stretches. */
const CPU_SLOWDOWN = 4;
const RUNS = 5;
/** The most that Core Web Vitals count as a good Interaction to Next Paint. */
const BUDGET_MS = 200;
/** Long enough for the 250 ms zoom animation, and the markers that follow it. */
const SETTLING_MS = 600;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds for which the thread really ran. */
  tdur?: number;
  args: { data?: { type?: string } };
}

/** `to paint` is the wait for this tap, and `longest task` the most that its later work could add to the next one. */
const METRICS = ['to paint', 'longest task', 'in all'] as const;
type Cost = Record<(typeof METRICS)[number], number>;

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

/** Milliseconds of CPU time on the thread that took the click. */
function costOf(trace: TraceEvent[]): Cost {
  const click = trace.find(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'click');
  const onThread = trace.filter(({ pid, tid }) => pid === click?.pid && tid === click.tid).sort((a, b) => a.ts - b.ts);
  const commit = onThread.find(({ name, ts }) => name === 'Commit' && click && ts > click.ts);
  const tasks = onThread.filter(({ name, tdur }) => name === 'RunTask' && tdur);
  if (!commit || !tasks.length) throw new Error('The trace lacks a click, a frame after it, or thread times');
  const timeOf = (some: TraceEvent[]) =>
    Math.round((some.reduce((sum, { tdur = 0 }) => sum + tdur, 0) * CPU_SLOWDOWN) / 1000);
  return {
    'to paint': timeOf(tasks.filter(({ ts }) => ts <= commit.ts)),
    'longest task': Math.max(...tasks.map((task) => timeOf([task]))),
    'in all': timeOf(tasks),
  };
}

/** Everything that a tap sets off: scripts, layout and paint, and any code that it loads. */
async function timeTap(browser: Browser, page: Page, control: Locator, outcome: string): Promise<Cost> {
  // Playwright's locators run on the page's thread, so none is used while the trace runs.
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not shown`);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const isShown = () => page.evaluate(`!!document.querySelector('${outcome}')?.offsetParent`);
  await expect.poll(isShown, { message: `${outcome} shows`, intervals: [200], timeout: 30_000 }).toBe(true);
  await page.waitForTimeout(SETTLING_MS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return costOf(traceEvents);
}

async function measure(browser: Browser, url: string): Promise<Record<string, Cost>> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    permissions: ['geolocation'],
    geolocation: { latitude: 45, longitude: 7 },
  });
  await page.goto(url);
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const tap = (name: string | RegExp, outcome: string) => timeTap(browser, page, button(name), outcome);
  const singleMap = '.dmGeoSingleView .is-drawn';
  const times = {
    'show more': await tap('Show more', '[geoid="59"]'),
    'open the map': await tap(/^Map$/, '.is-drawn'),
    'zoom in': await tap('Zoom in', '.is-drawn'),
    'back to the list': await tap(/^List$/, '[geoid]'),
    'open a location': await tap('Shop 3 ', singleMap),
    'see all': await tap('See all', '[geoid]'),
    nearest: await tap('Find nearest', singleMap),
    'see all, by distance': await tap('See all', '[geoid]'),
  };
  await page.close();
  return times;
}

const browser = await chromium.launch(launchOptions);
const table: Record<string, Cost> = {};
try {
  for (const renderer of ['lite', 'react']) {
    const site = writeSite(renderer);
    const host = await startHost(site);
    try {
      const runs: Record<string, Cost>[] = [];
      while (runs.length < RUNS) runs.push(await measure(browser, host.url));
      for (const step of Object.keys(runs[0] ?? {})) {
        const medians = METRICS.map((metric) => [metric, median(runs.map((run) => run[step]?.[metric] ?? NaN))]);
        table[`${renderer}: ${step}`] = Object.fromEntries(medians);
      }
    } finally {
      await host.close();
      rmSync(site, { recursive: true });
    }
  }
} finally {
  await browser.close();
}

console.log(`${LOCATIONS} locations: main-thread CPU ms times ${CPU_SLOWDOWN}, median of ${RUNS}, ${cpus()[0]?.model}`);
console.table(table);
const tooSlow = Object.entries(table).filter(
  ([, cost]) => !(Math.max(cost['to paint'], cost['longest task']) <= BUDGET_MS),
);
failOn(tooSlow.map(([step]) => `"${step}" takes more than ${BUDGET_MS} ms`));
