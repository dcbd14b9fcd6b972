import { childController } from '../helpers/scope';
import { exchange } from './exchange';
import type { Reply, RequestError, RequestOptions } from './types';

/** Resolves with a 2xx reply. Anything else is "Something went wrong.", which `onFailure` hears unless it is thrown. */
async function send(
  url: string,
  { timeout = 30_000, throwError, signal, ...options }: RequestOptions,
  onFailure: (error: RequestError) => void,
): Promise<Reply | undefined> {
  const life = signal ? childController(signal) : new AbortController();
  const timer = setTimeout(() => life.abort(), timeout);
  let reply: Reply | undefined;

  try {
    const response = await exchange(url, { ...options, signal: life.signal });
    reply = { status: response.status, url: response.url, headers: response.headers, text: await response.text() };
    if (!response.ok) throw response;
    return reply;
  } catch {
    const reason = reply ? 'status' : signal?.aborted ? 'aborted' : life.signal.aborted ? 'timeout' : 'network';
    const error: RequestError = Object.assign(new Error('Something went wrong.'), { reason, reply } as const);
    if (throwError) throw error;
    if (reason !== 'aborted') onFailure(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    // Lets go of the caller's signal, which may live as long as the page.
    life.abort();
  }
}

export const startService = () => ({ send });
