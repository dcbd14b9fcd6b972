// One request, and its repeats. A library for this would be five times the size, and every collection and popup waits for it.
import { scopedTimeout } from '../helpers/scope';
import type { RequestOptions } from './types';

const RETRY_DELAYS_MS = [300, 600];
const LONGEST_DELAY_MS = 2000;
const MAY_PASS = [408, 429, 500, 502, 503, 504];

type Exchange = Omit<RequestOptions, 'timeout' | 'throwError'> & { signal: AbortSignal };

/** An object's members that are `undefined` are left out. */
const definedIn = <Given>(given: Given) =>
  (given && typeof given === 'object' && !(Symbol.iterator in given)
    ? Object.entries(given).filter(([, value]) => value !== undefined)
    : given) as [string, string][] | undefined;

function delayAskedBy(response: Response | undefined): number {
  const after = response?.headers.get('Retry-After') ?? '';
  return Math.min(Number(after) * 1000 || Date.parse(after) - Date.now() || 0, LONGEST_DELAY_MS);
}

/** Resolves with the last response, whatever its status. */
export async function exchange(address: string, { retry = true, json, searchParams, ...init }: Exchange) {
  const url = new URL(address, document.baseURI);
  const headers = new Headers(definedIn(init.headers));
  const method = init.method?.toUpperCase() ?? 'GET';
  const query = `${new URLSearchParams(definedIn(searchParams))}`;
  if (query) url.search = query;
  if (json !== undefined) {
    init.body = JSON.stringify(json);
    if (!headers.has('Content-Type')) headers.set('Content-Type', 'application/json');
  }
  const attempt = async () => fetch(new Request(url, { ...init, method, headers }));

  // Only reads are repeated: a second POST could deliver an enquiry twice.
  for (const delay of retry && method === 'GET' ? RETRY_DELAYS_MS : []) {
    const response = await attempt().catch(() => undefined);
    if (response && !MAY_PASS.includes(response.status)) return response;
    if (init.signal.aborted) break;
    await new Promise((resume) => {
      scopedTimeout(() => resume(0), Math.max(delayAskedBy(response), delay), init.signal);
      init.signal.addEventListener('abort', resume);
    });
  }
  return attempt();
}
