import type { ServiceMethods } from '../generated/public-types';
import { onAbort } from './helpers/scope';
import type { Log } from './log';

// biome-ignore lint/suspicious/noExplicitAny: the arguments come from pages' untyped scripts
export type Handler = (...args: any[]) => unknown;

/** The way from a page's globals to code that may not have loaded yet. */
export interface Calls {
  /** Calls a service's method, loading the service first. A failure is logged, too. */
  make<Name extends keyof ServiceMethods>(
    name: Name,
    args?: Parameters<ServiceMethods[Name]>,
  ): Promise<Awaited<ReturnType<ServiceMethods[Name]>>>;
  /** Calls a name given to `answer`. Rejects if it has no handler within five seconds. */
  make(name: string, args?: unknown[]): Promise<unknown>;
  /** Calls a name given to `answer`, however late that comes. */
  leave(name: string, args: unknown[]): Promise<unknown>;
  /** Takes the waiting calls in order, then later ones until `signal` aborts. It comes before any service. */
  answer(name: string, handler: Handler, signal?: AbortSignal): void;
}

const PATIENCE_MS = 5000;

export function createCalls(serviceMethod: (name: string) => Handler | undefined, log: Log): Calls {
  const handlers = new Map<string, Handler>();
  const waiting: (() => unknown)[] = [];
  const handlerOf = (name: string) => handlers.get(name) ?? serviceMethod(name);

  const leave = (name: string, args: unknown[]) =>
    new Promise<Handler>(function attempt(resolve) {
      const handler = handlerOf(name);
      if (handler) resolve(handler);
      else waiting.push(() => attempt(resolve));
    }).then((handler) => handler(...args));

  function make(name: string, args: unknown[] = []) {
    const result = new Promise<never>((resolve, reject) => {
      leave(name, args).then(resolve as Handler, reject);
      if (!handlerOf(name))
        setTimeout(() => handlerOf(name) || reject(new Error(`Nothing answers ${name}`)), PATIENCE_MS);
    });
    // Most callers never look at the result. That the owner has switched something off is no fault.
    result.catch((error) => log[error?.isDisabled ? 'info' : 'error'](name, error));
    return result;
  }

  return {
    make,
    leave,
    answer(name, handler, signal) {
      handlers.set(name, handler);
      for (const attempt of waiting.splice(0)) attempt();
      onAbort(signal, () => handlers.get(name) === handler && handlers.delete(name));
    },
  };
}
