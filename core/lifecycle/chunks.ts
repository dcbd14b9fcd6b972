import { createCache } from '../helpers/cache';
import { type ChunkHashes, chunkFile } from '../helpers/chunk-file';

export class ChunkError extends Error {
  declare type: 'missing' | 'timeout';
}

export interface ChunkLoader {
  import<T>(name: string): Promise<T>;
  /** Starts the download of a chunk that cannot run until another has. */
  preload(name: string): void;
}

/** Each function runs a chunk, and gives its exports. */
export type BundledChunks = Record<string, () => Promise<unknown>>;

const TIMEOUT_MS = 120_000;
const RETRY_DELAYS_MS = [200, 1000];

export function createChunkLoader(
  hashes: ChunkHashes,
  baseUrl: string,
  nonce = '',
  bundled?: BundledChunks,
): ChunkLoader {
  const modules = createCache<unknown>(Infinity);
  const attempts: Record<string, number> = {};
  const urlOf = (name: string) => new URL(chunkFile(name, hashes), baseUrl).href;

  function fetchChunk(name: string) {
    return new Promise((resolve, reject) => {
      const fail = (type: ChunkError['type']) =>
        reject(Object.assign(new ChunkError(`Loading chunk ${name} failed (${type})`), { type }));
      const timer = setTimeout(fail, TIMEOUT_MS, 'timeout');

      const attempt = (retriesUsed: number) => {
        const earlier = attempts[name] ?? 0;
        attempts[name] = earlier + 1;
        // Firefox remembers a failed import for the life of the page, so every retry has a URL of its own.
        import(urlOf(name) + (earlier ? `?r=${earlier}` : '')).then(
          (module) => {
            clearTimeout(timer);
            resolve(module);
          },
          () => {
            const delay = RETRY_DELAYS_MS[retriesUsed];
            if (delay) return setTimeout(attempt, delay, retriesUsed + 1);
            clearTimeout(timer);
            return fail('missing');
          },
        );
      };
      attempt(0);
    });
  }

  return {
    import: <T>(name: string) => modules.get(name, bundled?.[name] ?? (() => fetchChunk(name))) as Promise<T>,
    preload(name) {
      if (name in attempts) return;
      attempts[name] = 0;
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'modulepreload', href: urlOf(name), nonce }),
      );
    },
  };
}
