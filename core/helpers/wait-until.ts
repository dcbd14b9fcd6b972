export interface WaitOptions {
  /** Milliseconds between checks. Default 100. */
  interval?: number;
  /** Milliseconds before giving up. Default 30,000. */
  timeout?: number;
  signal?: AbortSignal;
}

/** Polls for something that announces itself in no other way, such as a third party's global. */
export async function waitUntil<T>(
  check: () => T,
  { interval = 100, timeout = 30_000, signal }: WaitOptions = {},
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeout;
  while (!signal?.aborted) {
    const result = check();
    if (result) return result;
    if (Date.now() >= deadline) throw new Error(`Gave up waiting after ${timeout} ms`);
    await new Promise((resume) => setTimeout(resume, interval));
  }
  throw new DOMException('Stopped waiting', 'AbortError');
}
