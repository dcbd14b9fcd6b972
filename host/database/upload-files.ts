import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, rm, stat } from 'node:fs/promises';
import path from 'node:path';

/** The content of one site's uploads, by keys that the host made. A file's row in `uploads` comes first. */
export interface UploadFiles {
  /** Resolves with the size, once the content is on disk. */
  write(key: string, content: AsyncIterable<Uint8Array>): Promise<number>;
  /** Nothing, for a file that is not there. */
  sizeOf(key: string): Promise<number | undefined>;
  /** The range includes its end. Nothing is opened before the first piece is asked for. */
  read(key: string, range?: { start: number; end: number }): AsyncIterable<Uint8Array>;
  remove(key: string): Promise<void>;
  /** For the owner to read. */
  whereIs(key: string): string;
}

export const UPLOADS_FOLDER = 'uploads';

export function uploadsInFolder(dataFolder: string): UploadFiles {
  const folder = path.join(dataFolder, UPLOADS_FOLDER);
  const whereIs = (key: string) => path.join(folder, key);

  return {
    async write(key, content) {
      await mkdir(folder, { recursive: true });
      const file = await open(whereIs(key), 'wx', 0o600);
      try {
        for await (const piece of content) await file.appendFile(piece);
        await file.sync();
        return (await file.stat()).size;
      } finally {
        await file.close();
      }
    },
    sizeOf: async (key) => (await stat(whereIs(key)).catch(() => undefined))?.size,
    async *read(key, range) {
      yield* createReadStream(whereIs(key), range);
    },
    remove: (key) => rm(whereIs(key), { force: true }),
    whereIs,
  };
}

export const hasFile = async (files: UploadFiles, key: string) => (await files.sizeOf(key)) !== undefined;

export async function digestOfFile(files: UploadFiles, key: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of files.read(key)) hash.update(piece);
  return hash.digest('hex');
}
