export interface Cache<T> {
  /** The value under `key`, from `load` on a miss. Callers share a load in flight; a failed one is forgotten. */
  get(key: string, load: () => Promise<T>): Promise<T>;
  delete(key: string): void;
}

/** Holds at most `capacity` values, and drops the least recently used first. */
export function createCache<T>(capacity: number): Cache<T> {
  // A Map iterates in insertion order, so re-inserting on every hit keeps the oldest key first.
  const entries = new Map<string, Promise<T>>();
  return {
    get(key, load) {
      let entry = entries.get(key);
      if (!entry) {
        entry = load();
        entry.catch(() => entries.get(key) === entry && entries.delete(key));
      }
      entries.delete(key);
      entries.set(key, entry);
      if (entries.size > capacity) entries.delete(entries.keys().next().value as string);
      return entry;
    },
    delete: (key) => void entries.delete(key),
  };
}
