import { onAbort } from './helpers/scope';
import type { Log } from './log';

// biome-ignore lint/suspicious/noExplicitAny: the arguments come from pages' untyped scripts
type Handler = (...args: any[]) => unknown;

/** Calls that a page makes before the code that answers them has loaded. */
export interface Calls {
  /** Resolves with the handler's result, however late the handler comes. Rejects, and logs, if its app cannot load. */
  make(name: string, args?: unknown[]): Promise<unknown>;
  /** Takes the waiting calls in order, then later ones until `signal` aborts. */
  answer(name: string, handler: Handler, signal?: AbortSignal): void;
}

/** `summon` fetches whatever answers a name that has no handler yet. */
export function createCalls(summon: (name: string) => Promise<unknown>, log: Log): Calls {
  const handlers = new Map<string, Handler>();
  const waiting: (() => unknown)[] = [];
  return {
    make(name, args = []) {
      const result = new Promise<Handler>((resolve, reject) => {
        const attempt = () => (handlers.has(name) ? resolve(handlers.get(name) as Handler) : waiting.push(attempt));
        attempt();
        if (!handlers.has(name)) summon(name).catch(reject);
      }).then((handler) => handler(...args));
      // Most callers never look at the result.
      result.catch((error) => log.error(name, error));
      return result;
    },
    answer(name, handler, signal) {
      handlers.set(name, handler);
      for (const attempt of waiting.splice(0)) attempt();
      onAbort(signal, () => handlers.get(name) === handler && handlers.delete(name));
    },
  };
}
