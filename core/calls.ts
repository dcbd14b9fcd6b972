import { onAbort } from './helpers/scope';

// biome-ignore lint/suspicious/noExplicitAny: the arguments come from pages' untyped scripts
type Handler = (...args: any[]) => unknown;

/** Calls that a page makes before the code that answers them has loaded. */
export interface Calls {
  /** Resolves with the handler's result, however late the handler comes. */
  make(name: string, args: unknown[]): Promise<unknown>;
  /** Takes the waiting calls in order, then later ones until `signal` aborts. */
  answer(name: string, handler: Handler, signal?: AbortSignal): void;
}

export function createCalls(): Calls {
  const handlers = new Map<string, Handler>();
  const waiting = new Map<string, ((handler: Handler) => void)[]>();
  return {
    make: (name, args) =>
      new Promise<Handler>((resolve) => {
        const handler = handlers.get(name);
        if (handler) resolve(handler);
        else waiting.set(name, [...(waiting.get(name) ?? []), resolve]);
      }).then((handler) => handler(...args)),
    answer(name, handler, signal) {
      handlers.set(name, handler);
      for (const resume of waiting.get(name) ?? []) resume(handler);
      waiting.delete(name);
      onAbort(signal, () => handlers.get(name) === handler && handlers.delete(name));
    },
  };
}
