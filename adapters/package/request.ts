import { createCache } from '../../core/helpers/cache';
import type { Request, RequestOptions } from '../../core/http/types';
import type { Log } from '../../core/types';

export const requestFor = (log: Pick<Log, 'warn'>, signal?: AbortSignal) =>
  ((url: string, options: RequestOptions = {}) => {
    const report = (error: unknown) => void log.warn(`request to ${url} failed`, error);
    return import('../../core/http').then(
      ({ startService }) => startService().send(url, { signal, ...options }, report),
      (error) => (options.throwError ? Promise.reject(Object.assign(error, { reason: 'network' })) : report(error)),
    );
  }) as Request;

/** Has a time limit, and tries a GET twice more. Its library loads with the first call. */
export const request: Request = /* @__PURE__ */ requestFor(console);

export interface CachedRequestOptions extends Pick<RequestOptions, 'headers' | 'credentials' | 'timeout' | 'retry'> {
  /** Asks the server even if the answer is known. */
  reload?: boolean;
}

const ANSWERS_KEPT = 50;
const answers = /* @__PURE__ */ createCache<unknown>(ANSWERS_KEPT);

/** The JSON at `url`. Callers share a request in flight, and its answer. A failure rejects, and is not remembered. */
export function cachedRequest<Data = unknown>(
  url: string,
  { reload, ...options }: CachedRequestOptions = {},
): Promise<Data> {
  const load = async () => JSON.parse((await request(url, { ...options, throwError: true })).text);
  // On a server, one cache would hand one visitor's answer to the next.
  if (typeof document === 'undefined') return load();
  const key = JSON.stringify([
    url,
    options.credentials,
    [...(new Headers(options.headers as HeadersInit) as unknown as string[][])],
  ]);
  if (reload) answers.delete(key);
  return answers.get(key, load) as Promise<Data>;
}
