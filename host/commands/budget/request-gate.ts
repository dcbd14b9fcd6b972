import type { Activity } from '../browser/quiet';
import type { Traffic } from './traffic';

/** Scripts, preloads included; and what changes the look of a page that is drawn: pictures, fonts and late sheets. */
export type Queue = 'scripts' | 'looks';

export interface RequestGate {
  hasWaiting(queue: Queue): boolean;
  /** Resolves with the ids of the requests that it let through. */
  letThrough(queue: Queue): Promise<string[]>;
  /** Lets everything through from now on. */
  remove(): Promise<unknown>;
}

const GATED_TYPES = ['Script', 'Stylesheet', 'Image', 'Font'] as const;

/** Keeps a page's requests waiting until they are let through. */
export async function gateRequests({ session, frameId, held }: Activity, traffic: Traffic): Promise<RequestGate> {
  /** The browser gives a request one id on the network, and another while it waits. */
  const waiting = { scripts: new Map<string, string>(), looks: new Map<string, string>() };

  // It fails for a request that the page has given up.
  const resume = (requestId: string, interceptResponse = false) =>
    session.send('Fetch.continueRequest', { requestId, interceptResponse }).catch(() => {});

  session.on('Fetch.requestPaused', async ({ requestId, networkId, frameId: frame, resourceType, ...paused }) => {
    const { responseStatusCode: responseCode, responseErrorReason, responseHeaders = [] } = paused;
    if (responseCode || responseErrorReason) {
      // A frame's file that stayed in the memory cache, which cannot be switched off, would reach the page unseen.
      const uncached = [...responseHeaders, { name: 'Cache-Control', value: 'no-store' }];
      return session
        .send('Fetch.continueResponse', { requestId, responseCode, responseHeaders: uncached })
        .catch(() => resume(requestId));
    }
    if (!networkId || frame !== frameId) return resume(requestId, true);
    // With a blocking sheet kept waiting, the page would draw no frame.
    if (resourceType === 'Stylesheet' && !(await traffic.visits.at(-1)?.markup)?.lateSheets.has(paused.request.url))
      return resume(requestId);
    held.add(networkId);
    waiting[resourceType === 'Script' ? 'scripts' : 'looks'].set(networkId, requestId);
  });
  await session.send('Fetch.enable', { patterns: GATED_TYPES.map((resourceType) => ({ resourceType })) });

  return {
    hasWaiting: (queue) => waiting[queue].size > 0,
    async letThrough(queue) {
      const released = [...waiting[queue]];
      waiting[queue].clear();
      for (const [networkId] of released) held.delete(networkId);
      await Promise.all(released.map(([, requestId]) => resume(requestId)));
      return released.map(([networkId]) => networkId);
    },
    remove: () => session.send('Fetch.disable'),
  };
}
