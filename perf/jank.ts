import type { Browser, Page } from '@playwright/test';

export interface ScrollCost {
  frames: number;
  pixels: number;
  /** Layouts that a script made the browser do on the spot, by measuring after a change. */
  forcedLayouts: number;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

const FRAMES = 40;
const PIXELS_PER_FRAME = 40;
const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks'];

/** A layout in its own turn runs after the scripts. A forced one runs inside them. */
function countForcedLayouts(trace: TraceEvent[]): number {
  const scripts = trace.filter(({ name }) => SCRIPT_EVENTS.includes(name));
  const isInsideScript = (layout: TraceEvent) =>
    scripts.some(
      ({ pid, tid, ts, dur = 0 }) =>
        pid === layout.pid && tid === layout.tid && ts <= layout.ts && layout.ts < ts + dur,
    );
  return trace.filter(({ name }) => name === 'Layout').filter(isInsideScript).length;
}

/** With the wheel, because `scrollTo` would itself force layouts. One step a frame, so every run does the same work. */
async function scrollBy(page: Page, pixelsPerFrame: number) {
  for (let frame = 0; frame < FRAMES; frame++) {
    await page.mouse.wheel(0, pixelsPerFrame);
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
}

const widgetsAtRest = (page: Page) =>
  page.waitForFunction("porchlight.widgets().every(({ status }) => status !== 'loading')");

/** Measures the second scroll down a page. The first one mounts the lazy widgets, which may measure once. */
export async function measureScroll(browser: Browser, page: Page): Promise<ScrollCost> {
  // At the edge, where the pointer wakes no widget.
  await page.mouse.move(1, 300);
  await widgetsAtRest(page);
  await scrollBy(page, PIXELS_PER_FRAME);
  await widgetsAtRest(page);
  await scrollBy(page, -PIXELS_PER_FRAME);

  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await scrollBy(page, PIXELS_PER_FRAME);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return { frames: FRAMES, pixels: await page.evaluate('scrollY'), forcedLayouts: countForcedLayouts(traceEvents) };
}

export function checkScroll(name: string, cost: ScrollCost, forcedLayoutsPerFrame: number): string[] {
  if (!cost.pixels) return [`${name} did not scroll, so nothing was measured`];
  const perFrame = cost.forcedLayouts / cost.frames;
  return perFrame > forcedLayoutsPerFrame
    ? [`${name} forces ${perFrame} layouts per frame while scrolling; its budget is ${forcedLayoutsPerFrame}`]
    : [];
}
