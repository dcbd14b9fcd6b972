import { onAbort } from './helpers/scope';

export type Listener<T = unknown> = (value: T, name: string) => void;

export interface Events {
  /** Listens until the returned function is called or `signal` aborts. The name `*` hears every event. */
  on<T = unknown>(name: string, listener: Listener<T>, signal?: AbortSignal): () => void;
  emit(name: string, value?: unknown): void;
}

/** A listener that throws is reported to `onError`, and the others still run. */
export function createEvents(onError: (error: unknown, name: string) => void): Events {
  const subscriptions = new Set<[name: string, listener: Listener]>();
  return {
    on(name, listener, signal) {
      const subscription: [string, Listener] = [name, listener as Listener];
      const off = () => void subscriptions.delete(subscription);
      subscriptions.add(subscription);
      onAbort(signal, off);
      return off;
    },
    emit(name, value) {
      for (const [wanted, listener] of [...subscriptions]) {
        try {
          if (wanted === name || wanted === '*') listener(value, name);
        } catch (error) {
          onError(error, name);
        }
      }
    },
  };
}
