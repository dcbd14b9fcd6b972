import type { Database } from '../tables';
import type { UploadFiles } from '../upload-files';

type Pieces = { uploadPieces: { key: string; start: number; bytes: Buffer } };

/** No file is ever whole in memory, and no slow visitor holds a connection. */
const PIECE_BYTES = 512_000;

/** Even an empty file has one piece, which shows that it is there. */
async function* inPieces(content: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const part of content) {
    if (size >= PIECE_BYTES) {
      yield Buffer.concat(held);
      [held, size] = [[], 0];
    }
    held.push(part);
    size += part.length;
  }
  yield Buffer.concat(held);
}

export function uploadsInPostgres(open: () => Promise<Database>): UploadFiles {
  const tables = async () => (await open()).withTables<Pieces>();

  return {
    async write(key, content) {
      let start = 0;
      for await (const bytes of inPieces(content)) {
        await (await tables()).insertInto('uploadPieces').values({ key, start, bytes }).execute();
        start += bytes.length;
      }
      return start;
    },
    async sizeOf(key) {
      const { size } = await (await tables())
        .selectFrom('uploadPieces')
        .select(({ fn }) => fn.sum<number | null>(fn('length', ['bytes'])).as('size'))
        .where('key', '=', key)
        .executeTakeFirstOrThrow();
      return size ?? undefined;
    },
    async *read(key, range = { start: 0, end: Infinity }) {
      const pieces = (await tables()).selectFrom('uploadPieces').where('key', '=', key);
      const places = await pieces
        .select(({ fn }) => ['start', fn<number>('length', ['bytes']).as('size')])
        .orderBy('start')
        .execute();
      if (!places.length) throw new Error(`The upload ${key} has been deleted`);
      for (const { start, size } of places) {
        if (start + size <= range.start || start > range.end) continue;
        const { bytes } = await pieces.select('bytes').where('start', '=', start).executeTakeFirstOrThrow();
        yield bytes.subarray(Math.max(range.start - start, 0), range.end - start + 1);
      }
    },
    async remove(key) {
      await (await tables()).deleteFrom('uploadPieces').where('key', '=', key).execute();
    },
    whereIs: (key) => `upload ${key}`,
  };
}
