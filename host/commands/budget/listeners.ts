import type { CDPSession, Page } from 'playwright-core';
import type { PageWindow } from '../browser/quiet';
import type { Culprits } from './report';
import { describeCode, type Identify } from './scripts';

interface Listeners {
  description: string;
  scriptId: string;
  lineNumber: number;
  count: number;
}

/** By target, type and place in the source. */
type Census = Map<string, Listeners>;

/** `document` stands for every element in it too. */
const TARGETS = { window: 'the window', visualViewport: 'the viewport', document: 'the document or an element' };

/** Runs in the page. A widget may wait for a third party that never answers. */
async function mountThenUnmount() {
  const runtime = (window as PageWindow).porchlight;
  if (!runtime?.widgets) return false;
  const startAll = runtime.mount().then(() => Promise.all(runtime.widgets().map((widget) => widget.start())));
  await Promise.race([startAll, new Promise((done) => setTimeout(done, 5000))]);
  runtime.unmount(document);
  await new Promise(requestAnimationFrame);
  return true;
}

async function takeCensus(session: CDPSession): Promise<Census> {
  const census: Census = new Map();
  for (const [expression, target] of Object.entries(TARGETS)) {
    const { objectId = '' } = (await session.send('Runtime.evaluate', { expression })).result;
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId, depth: -1 });
    for (const { type, scriptId, lineNumber, columnNumber } of listeners) {
      const key = [expression, type, lineNumber, columnNumber].join();
      const count = (census.get(key)?.count ?? 0) + 1;
      census.set(key, { description: `${type} on ${target}`, scriptId, lineNumber: lineNumber + 1, count });
    }
  }
  return census;
}

function growth(before: Census, after: Census): Census {
  const changes = [...after].map(
    ([key, now]) => [key, { ...now, count: now.count - (before.get(key)?.count ?? 0) }] as const,
  );
  return new Map(changes.filter(([, { count }]) => count > 0));
}

async function scriptUrls(session: CDPSession): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => urls.set(scriptId, url));
  await session.send('Debugger.enable');
  return urls;
}

/**
 * The listeners that pile up when every widget is mounted and unmounted, as on a page swap. One that is added once for
 * the page's life is no leak, so only what grows in two cycles running counts. Undefined on a page with no runtime.
 */
export async function findLeakedListeners(page: Page, identify: Identify): Promise<Culprits | undefined> {
  const session = await page.context().newCDPSession(page);
  const cycle = () => page.evaluate(mountThenUnmount).then(() => takeCensus(session));
  if (!(await page.evaluate(mountThenUnmount))) return undefined;
  const first = await takeCensus(session);
  const second = await cycle();
  const suspects = growth(first, second);
  if (!suspects.size) return {};

  const confirmed = [...growth(second, await cycle())].filter(([key]) => suspects.has(key));
  const urls = await scriptUrls(session);
  const leaks: Culprits = {};
  for (const [, { description, scriptId, lineNumber, count }] of confirmed) {
    const name = `${description}, from ${describeCode({ url: urls.get(scriptId), lineNumber }, identify)}`;
    leaks[name] = (leaks[name] ?? 0) + count;
  }
  return leaks;
}
