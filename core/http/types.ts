type Value = string | number | boolean;

export interface RequestOptions extends Pick<RequestInit, 'method' | 'body' | 'credentials' | 'keepalive'> {
  /** The body, sent as JSON. */
  json?: unknown;
  headers?: HeadersInit | Record<string, string | undefined>;
  /** Takes the place of the address's own query. */
  searchParams?: string | URLSearchParams | Value[][] | Record<string, Value | undefined>;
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
