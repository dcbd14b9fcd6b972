export interface Store {
  get(key: string): string | null;
  /** `null` removes the key. */
  set(key: string, value: string | null): void;
}

export interface CookieStore {
  get(name: string): string | null;
  /** Lasts for the browser session unless `days` is given. `null` removes the cookie. */
  set(name: string, value: string | null, days?: number): void;
}

/** Keeps in memory what the browser refuses to store, so a page behaves the same with storage blocked or full. */
function withMemoryFallback(read: CookieStore['get'], write: CookieStore['set']): CookieStore {
  const refused = new Map<string, string | null>();
  return {
    get(key) {
      try {
        return refused.has(key) ? (refused.get(key) as string | null) : read(key);
      } catch {
        return null;
      }
    },
    set(key, value, days) {
      refused.set(key, value);
      try {
        write(key, value, days);
        // Blocked cookies fail without an error, so only reading back tells.
        if (read(key) === value) refused.delete(key);
      } catch {
        // The value stays in `refused`.
      }
    },
  };
}

export function createStore(area: 'localStorage' | 'sessionStorage'): Store {
  // In-app browsers throw on the property read itself, so it stays inside the guarded functions.
  return withMemoryFallback(
    (key) => window[area].getItem(key),
    (key, value) => (value === null ? window[area].removeItem(key) : window[area].setItem(key, value)),
  );
}

export function createCookies(prefix: string): CookieStore {
  const startOf = (name: string) => `${encodeURIComponent(prefix + name)}=`;
  return withMemoryFallback(
    (name) => {
      const start = startOf(name);
      const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(start));
      return pair ? decodeURIComponent(pair.slice(start.length)) : null;
    },
    (name, value, days) => {
      const lifetime = value === null ? ';max-age=0' : days ? `;max-age=${Math.round(days * 86_400)}` : '';
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is asynchronous, and missing in Safari 15
      document.cookie = `${startOf(name)}${encodeURIComponent(value ?? '')};path=/;samesite=lax${lifetime}`;
    },
  );
}
