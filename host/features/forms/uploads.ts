import { randomBytes } from 'node:crypto';
import { mkdir, open, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { isUploadType, LARGEST_UPLOAD_BYTES } from '../../../adapters/platform/forms';
import type { Database } from '../../database/tables';
import { streamBody } from '../../server/body';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { sendFile } from '../../server/send-file';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';

const UNSENT_KEPT_MILLISECONDS = 7 * 24 * 3_600_000;
const LONGEST_NAME = 150;

export const uploadLocation = (dataFolder: string, key: string) => path.join(dataFolder, 'uploads', key);

/** The visitor's name for a file is only ever shown. Format characters go, since they can disguise an extension. */
function displayName(given = ''): string {
  const name = oneLine(given.replace(/^.*[\\/]/s, '').replace(/\p{Cf}/gu, ''));
  return [...name].slice(-LONGEST_NAME).join('') || 'file';
}

async function writeDurably(location: string, pieces: AsyncIterable<Uint8Array>): Promise<number> {
  await mkdir(path.dirname(location), { recursive: true });
  const file = await open(location, 'wx', 0o600);
  try {
    for await (const piece of pieces) await file.appendFile(piece);
    await file.sync();
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
}

export function createUploads({ config, dataFolder }: OpenedSite, resources: Resources) {
  async function discard(database: Database, key: string) {
    await rm(uploadLocation(dataFolder, key), { force: true });
    await database.deleteFrom('uploads').where('key', '=', key).execute();
  }

  /** Files whose form goes to a service are never claimed here, so they cannot be told from abandoned ones. */
  async function discardAbandoned(database: Database) {
    if (config.forms?.service) return;
    const abandoned = await database
      .selectFrom('uploads')
      .select('key')
      .where('submissionId', 'is', null)
      .where('uploadedAt', '<', Date.now() - UNSENT_KEPT_MILLISECONDS)
      .execute();
    for (const { key } of abandoned) await discard(database, key);
  }

  /** The row comes before the file, so that uploads in progress count, and a crash leaves no file unaccounted for. */
  async function reserve(database: Database, name: string, size: number): Promise<string> {
    const { held } = await database
      .selectFrom('uploads')
      .select(({ fn }) => fn.sum('size').as('held'))
      .where('submissionId', 'is', null)
      .executeTakeFirstOrThrow();
    if (Number(held) + size > config.inbox.unsentUploadMegabytes * 1e6) {
      console.error('porchlight: refused an upload, since unsent ones fill inbox.unsentUploadMegabytes');
      throw new Refusal(507, 'There is no room for uploads');
    }
    const key = randomBytes(16).toString('hex');
    await database.insertInto('uploads').values({ key, name, size, uploadedAt: Date.now() }).execute();
    return key;
  }

  async function keep(givenName: string | undefined, expected: number, pieces: AsyncIterable<Uint8Array>) {
    const database = await resources.database.open();
    await discardAbandoned(database);
    const key = await database
      .transaction()
      .execute((transaction) => reserve(transaction, displayName(givenName), expected));
    try {
      const size = await writeDurably(uploadLocation(dataFolder, key), pieces);
      await database.updateTable('uploads').set({ size }).where('key', '=', key).execute();
    } catch (error) {
      await discard(database, key);
      throw error;
    }
    return key;
  }

  return {
    /** For a file that came inside its form. Resolves with its key. */
    store: async (file: File) => keep(file.name, file.size, Readable.from(Buffer.from(await file.arrayBuffer()))),

    async receive(context: Context): Promise<Response> {
      const { req } = context;
      if (!isUploadType(req.header('content-type') ?? '')) {
        throw new Refusal(415, 'The type must be that of a picture, document, mail, sound or video');
      }
      const expected = Math.min(Number(req.header('content-length') ?? Infinity), LARGEST_UPLOAD_BYTES);
      const key = await keep(req.query('name'), expected, streamBody(context, LARGEST_UPLOAD_BYTES));
      return context.json({ key }, 201);
    },

    /** Always as a download: shown in place, a visitor's HTML or SVG would run as the site. */
    async download(context: Context): Promise<Response> {
      const key = context.req.param('key') ?? '';
      const database = resources.database.exists() ? await resources.database.open() : undefined;
      const name = (await database?.selectFrom('uploads').select('name').where('key', '=', key).executeTakeFirst())
        ?.name;
      const location = uploadLocation(dataFolder, key);
      const stats = name && (await stat(location).catch(() => undefined));
      if (!name || !stats) throw new Refusal(404, 'There is no such file');
      const encodedName = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
      context.header('Content-Disposition', `attachment; filename*=UTF-8''${encodedName}`);
      context.header('Content-Type', 'application/octet-stream');
      context.header('X-Content-Type-Options', 'nosniff');
      context.header('Content-Security-Policy', 'sandbox');
      context.header('Cache-Control', 'private, no-store');
      return sendFile(context, { path: key, location, size: stats.size, modified: stats.mtime });
    },
  };
}
