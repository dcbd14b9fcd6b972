import ky, { type Options } from 'ky';
import { childController } from './helpers/scope';

export interface RequestOptions
  extends Pick<Options, 'method' | 'body' | 'json' | 'headers' | 'searchParams' | 'credentials' | 'keepalive'> {
  /** Milliseconds for the whole exchange, retries and body included. Default 30,000. */
  timeout?: number;
  /** Whether a GET that fails is tried twice more. Default true. */
  retry?: boolean;
  /** Reject with a `RequestError` on failure, instead of resolving with nothing. */
  throwError?: boolean;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  /** Where the reply came from, after redirects. */
  url: string;
  headers: Headers;
  text: string;
}

export interface RequestError extends Error {
  reason: 'status' | 'network' | 'timeout' | 'aborted';
  /** Present when the server answered, with a status outside 2xx. */
  reply?: Reply;
}

export interface Request {
  (url: string, options: RequestOptions & { throwError: true }): Promise<Reply>;
  (url: string, options?: RequestOptions): Promise<Reply | undefined>;
}

// Only reads are repeated: a second POST could deliver an enquiry twice.
const RETRY = { limit: 2, methods: ['get'], maxRetryAfter: 2000 };

/** Resolves with a 2xx reply. Anything else is "Something went wrong.", which `onFailure` hears unless it is thrown. */
export async function send(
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
