import type { Activity } from '../browser/quiet';
import { gzipSize } from './scripts';

export interface FetchedScript {
  url: string;
  round?: number;
  /** Absent when it did not arrive. */
  gzipBytes?: number;
}

export interface ScriptGate {
  hasWaiting(): boolean;
  letThrough(round: number | undefined): Promise<void>;
  /** Lets everything through from now on. Resolves with each script that was asked for until now. */
  remove(): Promise<FetchedScript[]>;
}

/** Keeps each of a page's requests for a script waiting, preloads included, until it is let through. */
export async function gateScripts({ session, frameId, held }: Activity): Promise<ScriptGate> {
  const urls = new Map<string, string>();
  const rounds = new Map<string, number | undefined>();
  const answered = new Set<string>();
  const sizes = new Map<string, Promise<number | undefined>>();
  /** The browser gives a request one id on the network, and another while it waits. */
  const waiting = new Map<string, string>();

  // It fails for a request that the page has given up.
  const resume = (requestId: string, interceptResponse = false) =>
    session.send('Fetch.continueRequest', { requestId, interceptResponse }).catch(() => {});
  const sizeOf = (requestId: string) =>
    session.send('Network.getResponseBody', { requestId }).then(
      ({ body, base64Encoded }) => gzipSize(Buffer.from(body, base64Encoded ? 'base64' : 'utf8')),
      () => undefined,
    );

  session.on('Network.requestWillBeSent', ({ requestId, request: { url }, type, frameId: frame }) => {
    const isRedirect = urls.has(requestId);
    if (type === 'Script' && frame === frameId && url.startsWith('http') && !isRedirect) urls.set(requestId, url);
  });
  session.on('Network.responseReceived', ({ requestId, response }) => response.status < 400 && answered.add(requestId));
  // Read at once, since a page that redirects takes its responses along.
  session.on('Network.loadingFinished', ({ requestId }) => {
    if (urls.has(requestId) && answered.has(requestId)) sizes.set(requestId, sizeOf(requestId));
  });
  session.on('Fetch.requestPaused', ({ requestId, networkId, frameId: frame, ...paused }) => {
    const { responseStatusCode: responseCode, responseErrorReason, responseHeaders = [] } = paused;
    if (responseCode || responseErrorReason) {
      // A frame's script that stayed in the memory cache, which cannot be switched off, would reach the page unseen.
      const uncached = [...responseHeaders, { name: 'Cache-Control', value: 'no-store' }];
      session
        .send('Fetch.continueResponse', { requestId, responseCode, responseHeaders: uncached })
        .catch(() => resume(requestId));
    } else if (!networkId || frame !== frameId) {
      resume(requestId, true);
    } else {
      held.add(networkId);
      waiting.set(networkId, requestId);
    }
  });
  await session.send('Fetch.enable', { patterns: [{ resourceType: 'Script' }] });

  return {
    hasWaiting: () => waiting.size > 0,
    async letThrough(round) {
      const released = [...waiting];
      waiting.clear();
      held.clear();
      for (const [networkId] of released) rounds.set(networkId, round);
      await Promise.all(released.map(([, requestId]) => resume(requestId)));
    },
    async remove() {
      const byUrl = new Map<string, FetchedScript>();
      for (const [id, url] of [...urls]) {
        if (!byUrl.get(url)?.gzipBytes) byUrl.set(url, { url, round: rounds.get(id), gzipBytes: await sizes.get(id) });
      }
      await session.send('Fetch.disable');
      return [...byUrl.values()];
    },
  };
}
