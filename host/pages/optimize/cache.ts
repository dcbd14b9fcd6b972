// What the optimiser has made, on disk and keyed by content. Several processes may share it, and it may be deleted.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** Keeps a file, and resolves with its name. `original` is the path of the site's file that it was made from. */
export type Save = (content: Uint8Array | string, extension: string, original?: string) => Promise<string>;

export interface OptimizerCache {
  save: Save;
  locate(name: string): string;
  originalOf(name: string): Promise<string | undefined>;
  /** The value under a key, provided that the files which it was stored with are still there. */
  read<Value>(key: unknown): Promise<Value | undefined>;
  write(key: unknown, value: unknown, files: string[]): Promise<void>;
  /** Makes a value once. The key and the value are JSON, and the key must hold all that the value depends on. */
  remember<Value>(key: unknown, make: (save: Save) => Promise<Value>): Promise<Value>;
  /** Deletes what has not been used for a month. */
  prune(): Promise<void>;
}

const KEPT_MILLISECONDS = 30 * 86_400_000;

export const hashOf = (content: Uint8Array | string) => createHash('sha256').update(content).digest('hex').slice(0, 20);

export function openCache(folder: string): OptimizerCache {
  const locate = (name: string) => path.join(folder, name);
  const recordOf = (key: unknown) => `${hashOf(JSON.stringify(key))}.record`;
  const markUsed = (name: string) => utimes(locate(name), new Date(), new Date());

  async function put(name: string, content: Uint8Array | string) {
    await mkdir(folder, { recursive: true });
    const partial = locate(`${randomUUID()}.partial`);
    await writeFile(partial, content);
    await rename(partial, locate(name));
  }

  const save: Save = async (content, extension, original) => {
    const name = `${hashOf(content)}.${extension}`;
    await markUsed(name).catch(() => put(name, content));
    if (original) await write(['original', name], original, []);
    return name;
  };

  async function readRecord<Value>(key: unknown): Promise<{ value: Value } | undefined> {
    try {
      const record = JSON.parse(await readFile(locate(recordOf(key)), 'utf8'));
      await Promise.all([recordOf(key), ...record.files].map(markUsed));
      return record;
    } catch {
      return undefined;
    }
  }

  const write = (key: unknown, value: unknown, files: string[]) => put(recordOf(key), JSON.stringify({ value, files }));

  return {
    save,
    locate,
    originalOf: async (name) => (await readRecord<string>(['original', name]))?.value,
    write,
    read: async <Value>(key: unknown) => (await readRecord<Value>(key))?.value,
    async remember<Value>(key: unknown, make: (save: Save) => Promise<Value>) {
      const record = await readRecord<Value>(key);
      if (record) return record.value;
      const files: string[] = [];
      const value = await make(async (...file) => {
        const name = await save(...file);
        files.push(name);
        return name;
      });
      await write(key, value, files);
      return value;
    },
    async prune() {
      // The folder may be one that the user keeps other things in.
      const names = (await readdir(folder).catch(() => [])).filter((name) =>
        /^([\da-f]{20}\.\w+|.{36}\.partial)$/.test(name),
      );
      for (const name of names) {
        const used = (await stat(locate(name)).catch(() => undefined))?.mtimeMs ?? Date.now();
        if (Date.now() - used > KEPT_MILLISECONDS) await rm(locate(name), { force: true });
      }
    },
  };
}
