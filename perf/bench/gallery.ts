// Mounts a gallery of 2,000 pictures on a phone's screen. Its one argument slows the processor by that factor.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '../../tools/chromium';
import { failOn, median } from '../results';
import { startHost } from '../start-host';

const PICTURES = 2000;
const RUNS = 5;
const LONGEST_TASK_MS = 50;
// Two columns of 195 px tiles, over one and a half screens, with a row to spare.
const MOST_FETCHED = 16;
const slowdown = Number(process.argv[2] ?? 1);

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the processor, which other programs on the machine do not add to. */
  tdur?: number;
  args?: { name?: string };
}

function writeSite(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'porchlight-gallery-'));
  const items = Array.from(
    { length: PICTURES },
    (_, n) => `<li class="photoGalleryThumbs"><div class="image-container"><a data-image-url="pot.svg?${n}">
<img data-src="pot.svg?${n}" alt="Pot ${n}"></a></div><div class="caption-container"><span class="caption-inner">
<h3 class="caption-title">Pot ${n}</h3><div class="caption-text">Stoneware</div></span></div></li>`,
  );
  writeFileSync(path.join(folder, 'pot.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  // Hidden until the trace has begun, so that parsing the page is not counted as mounting.
  writeFileSync(
    path.join(folder, 'index.html'),
    `<!doctype html><html><head><meta name="viewport" content="width=device-width">
<style>.dmPhotoGalleryHolder{display:none}</style></head><body id="dmRoot" style="margin:0"><div id="dm" hidden>
<div class="dmPhotoGallery newPhotoGallery" data-desktop-text-layout="over" data-rows-to-show="100">
<ul class="dmPhotoGalleryHolder gallery">${items.join('')}</ul></div></div></body></html>`,
  );
  return folder;
}

function longestTask(trace: TraceEvent[]): number {
  const mainThreads = trace.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = trace.filter(
    ({ name, pid, tid }) => name === 'RunTask' && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (!tasks.length) throw new Error('The trace holds no tasks, so nothing was measured');
  return Math.round(Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000);
}

async function measure(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  let fetched = 0;
  page.on('request', (request) => request.url().includes('pot.svg') && fetched++);
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.evaluate("document.getElementById('dm').hidden = false");
  const isBuilt = "document.querySelector('#dm').firstElementChild.matches('.photo-gallery-done')";
  await page.waitForFunction(isBuilt, undefined, { timeout: 120_000 });
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const tiles = await page.locator('.layout-container .photoGalleryThumbs').count();
  await page.close();
  return { tiles, fetched, longestTaskMs: longestTask(traceEvents) };
}

const folder = writeSite();
const server = await startHost(folder);
const browser = await chromium.launch(launchOptions);
try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(browser, server.url));
  console.table(runs);
  const longest = median(runs.map(({ longestTaskMs }) => longestTaskMs));
  failOn([
    longest > LONGEST_TASK_MS && `the longest task took ${longest} ms; its budget is ${LONGEST_TASK_MS}`,
    runs.some(({ tiles }) => tiles !== PICTURES) && 'not every picture was given a tile',
    runs.some(({ fetched }) => !fetched || fetched > MOST_FETCHED) && `it must fetch 1 to ${MOST_FETCHED} pictures`,
  ]);
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
