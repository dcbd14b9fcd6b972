// The one store of pages and other texts that a process keeps, however many sites it serves.
import { LRUCache } from 'lru-cache';
import type { Cache } from '../../core/helpers/cache';

const MOST_BYTES = 128_000_000;
/** For an entry's key and bookkeeping. */
const BYTES_PER_ENTRY = 500;

/** Makes caches that share `mostBytes` among them. What has gone unused the longest is dropped first. */
export function createMemory(mostBytes: number) {
  const kept = new LRUCache<string, Promise<unknown>>({ maxSize: mostBytes });
  let caches = 0;

  return <Value>(bytesOf: (value: Value) => number): Cache<Value> => {
    const prefix = `${++caches} `;
    // Apart from what is kept, so that a load which takes seconds cannot be dropped and begun again.
    const loading = new Map<string, Promise<Value>>();
    return {
      get(key, load) {
        const known = (kept.get(prefix + key) as Promise<Value> | undefined) ?? loading.get(key);
        if (known) return known;
        const entry: Promise<Value> = load()
          .then((value) => {
            kept.set(prefix + key, entry, { size: bytesOf(value) + BYTES_PER_ENTRY });
            return value;
          })
          .finally(() => loading.delete(key));
        loading.set(key, entry);
        return entry;
      },
      delete: (key) => void kept.delete(prefix + key),
    };
  };
}

/** Each cache has keys of its own, so that no site can be given another's page. */
export const createSizedCache = createMemory(MOST_BYTES);
