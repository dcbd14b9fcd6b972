import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import type { Runtime } from '../../../core/types';

/** The page's global object, for code that runs there. */
export type PageWindow = { porchlight?: Runtime };

export interface Activity {
  /** With its network events switched on. */
  session: CDPSession;
  /** The top frame's. What other frames fetch is their own business. */
  frameId: string;
  /** The ids of requests that are being kept waiting on purpose, and so are not waited for. */
  held: Set<string>;
  /** Runs a function in the page. Undefined if the page redirects, which takes along the code that was running in it. */
  evaluate<T>(code: () => T | Promise<T>): Promise<T | undefined>;
  /** Resolves once the page has had time to spare twice in a row, with no request begun or under way. */
  quiet(): Promise<void>;
  /** The same, once the document and its widgets have loaded too. */
  settled(): Promise<void>;
}

interface Turn {
  wasIdle: boolean;
  hasBody: boolean;
  hasLoaded: boolean;
}

const CALM_TURNS = 2;
/** A long poll never ends, and some pages never stop asking. Those get little patience the next time. */
const PATIENCE_MS = { first: 20_000, afterwards: 2000 };
const NAP_MS = 10;
const MOST_NAPS = 50;
const STREAMS = ['Media', 'EventSource', 'Ping'];

/** Runs in the page. Waits for a frame, and then for spare time. */
function takeTurn() {
  return new Promise<Turn>((done) => {
    const end = (wasIdle: boolean) => {
      const isMounting = (window as PageWindow).porchlight?.widgets?.().some(({ status }) => status === 'loading');
      done({ wasIdle, hasBody: !!document.body, hasLoaded: document.readyState === 'complete' && !isMounting });
    };
    // While a script blocks the head, there are neither frames nor idle callbacks.
    if (document.body) requestAnimationFrame(() => requestIdleCallback(() => end(true)));
    else setTimeout(() => end(!document.body), 20);
    // A timer that is neither held nor replaced by the page.
    AbortSignal.timeout(1000).onabort = () => end(false);
  });
}

/**
 * Call before the page is opened. It waits on what the page does and not on the clock, so a slow machine only waits
 * longer. Requests and turns are reported down one channel, in order; Playwright's own events can come late.
 */
export async function watchActivity(page: Page): Promise<Activity> {
  const session = await page.context().newCDPSession(page);
  const frameId = (await session.send('Page.getFrameTree')).frameTree.frame.id;
  const underWay = new Map<string, { isUrgent: boolean }>();
  const held = new Set<string>();
  let changes = 0;
  let patience = PATIENCE_MS.first;

  session.on('Network.requestWillBeSent', ({ requestId, request, type = '', loaderId, frameId: frame }) => {
    // A worker's script has no loader, and its end is reported elsewhere.
    if (frame !== frameId || !loaderId || STREAMS.includes(type)) return;
    if (type === 'Document') underWay.clear();
    underWay.set(requestId, { isUrgent: request.initialPriority.endsWith('High') });
    changes++;
  });
  const onEnd = ({ requestId }: { requestId: string }) => void (underWay.delete(requestId) && changes++);
  session.on('Network.loadingFinished', onEnd).on('Network.loadingFailed', onEnd);
  await session.send('Network.enable');

  const evaluate: Activity['evaluate'] = (code) =>
    session.send('Runtime.evaluate', { expression: `(${code})()`, awaitPromise: true, returnByValue: true }).then(
      ({ result }) => result.value,
      (error: Error) =>
        !page.isClosed() && /context|navigated|collected/.test(error.message) ? undefined : Promise.reject(error),
    );

  // Until there is a body, the browser itself keeps the less urgent requests behind the held ones.
  const isFetching = ({ hasBody }: Turn) =>
    [...underWay].some(([id, { isUrgent }]) => !held.has(id) && (hasBody || isUrgent));

  async function waitForCalm(mustHaveLoaded: boolean) {
    const deadline = Date.now() + patience;
    for (let calm = 0; calm < CALM_TURNS; ) {
      const before = changes;
      const turn = await evaluate(takeTurn);
      const isCalm = turn?.wasIdle && changes === before && !isFetching(turn) && (turn.hasLoaded || !mustHaveLoaded);
      calm = isCalm ? calm + 1 : 0;
      // Every turn makes the browser draw a frame, so none is spent on waiting for the network.
      for (let naps = 0; turn && isFetching(turn) && naps < MOST_NAPS; naps++) await sleep(NAP_MS);
      if (isCalm || Date.now() < deadline) continue;
      patience = PATIENCE_MS.afterwards;
      return underWay.clear();
    }
  }

  return { session, frameId, held, evaluate, quiet: () => waitForCalm(false), settled: () => waitForCalm(true) };
}
