import { finished } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { createWork } from '../../server/work';

/** What a listener hands its requests to: one site, or several. */
export interface Hosted {
  fetch(request: Request, bindings: HttpBindings): Response | Promise<Response>;
  /** Begins nothing that can wait, and resolves when the writes and deliveries under way are done or the time is up. */
  finish(milliseconds: number): Promise<void>;
  /** Closes what is its own, and nothing that other sites of the process use. */
  close(): Promise<void>;
}

/** As long as a request may take. */
const RETIRING_MILLISECONDS = 15 * 60_000;

export const unavailable = () =>
  new Response('This site is unavailable.', { status: 503, headers: { 'Cache-Control': 'no-store' } });

/** Once it is retired, it closes when the last of its requests and deliveries has ended. It never rejects. */
export function retirable<Kind extends Hosted>(hosted: Kind) {
  const requests = createWork();
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= hosted.close());
  const fetch: Hosted['fetch'] = (request, bindings) => {
    requests.track(finished(bindings.outgoing));
    return hosted.fetch(request, bindings);
  };
  const retire = () =>
    Promise.all([hosted, requests].map(({ finish }) => finish(RETIRING_MILLISECONDS)))
      .then(close)
      .catch((error) => console.error('porchlight: closing a site failed:', error));
  return { ...hosted, fetch, close, retire };
}
