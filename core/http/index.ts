import ky from 'ky';
import { childController } from '../helpers/scope';
import type { Reply, RequestError, RequestOptions } from './types';

// Only reads are repeated: a second POST could deliver an enquiry twice.
const RETRY = { limit: 2, methods: ['get'], maxRetryAfter: 2000 };

/** Resolves with a 2xx reply. Anything else is "Something went wrong.", which `onFailure` hears unless it is thrown. */
async function send(
  url: string,
  { timeout = 30_000, retry = true, throwError, signal, ...options }: RequestOptions,
  onFailure: (error: RequestError) => void,
): Promise<Reply | undefined> {
  // ky's own time-out restarts with each attempt and does not cover the body.
  const exchange = signal ? childController(signal) : new AbortController();
  const timer = setTimeout(() => exchange.abort(), timeout);

  const replyOf = async (response: Response): Promise<Reply> => ({
    status: response.status,
    url: response.url,
    headers: response.headers,
    text: await response.text(),
  });

  try {
    return await replyOf(
      await ky(url, { ...options, retry: retry ? RETRY : 0, timeout: false, signal: exchange.signal }),
    );
  } catch (cause) {
    const { response } = cause as { response?: Response };
    const reply = response && (await replyOf(response).catch(() => undefined));
    const reason = reply ? 'status' : signal?.aborted ? 'aborted' : exchange.signal.aborted ? 'timeout' : 'network';
    const error: RequestError = Object.assign(new Error('Something went wrong.'), { reason, reply } as const);
    if (throwError) throw error;
    if (reason !== 'aborted') onFailure(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    // Lets go of the caller's signal, which may live as long as the page.
    exchange.abort();
  }
}

export const startService = () => ({ send });
