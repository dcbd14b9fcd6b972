import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { isUploadType, LARGEST_UPLOAD_BYTES } from '../../../adapters/platform/forms';
import { streamBody } from '../../server/body';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { sendRanged } from '../../server/send-file';
import type { OpenedSite } from '../../site/site';
import { oneLine } from '../../text/one-line';
import { discardUpload } from './upload-files';
import { createUploadRoom } from './upload-room';

const LONGEST_NAME = 150;

/** The visitor's name for a file is only ever shown. Format characters go, since they can disguise an extension. */
function displayName(given = ''): string {
  const name = oneLine(given.replace(/^.*[\\/]/s, '').replace(/\p{Cf}/gu, ''));
  return [...name].slice(-LONGEST_NAME).join('') || 'file';
}

export function createUploads(site: OpenedSite, resources: Resources) {
  const { files } = resources;
  const room = createUploadRoom(site, resources);

  async function keep(givenName: string | undefined, expected: number, pieces: AsyncIterable<Uint8Array>) {
    const database = await resources.database.open();
    const key = await room.reserve(database, displayName(givenName), expected);
    try {
      const size = await files.write(key, pieces);
      await database.updateTable('uploads').set({ size }).where('key', '=', key).execute();
    } catch (error) {
      await discardUpload({ database, files }, key);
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
      const upload = await database?.selectFrom('uploads').selectAll().where('key', '=', key).executeTakeFirst();
      const size = upload && (await files.sizeOf(key));
      if (!upload || size === undefined) throw new Refusal(404, 'There is no such file');
      const encodedName = encodeURIComponent(upload.name).replace(
        /['()*]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      );
      context.header('Content-Disposition', `attachment; filename*=UTF-8''${encodedName}`);
      context.header('Content-Type', 'application/octet-stream');
      context.header('X-Content-Type-Options', 'nosniff');
      context.header('Content-Security-Policy', 'sandbox');
      context.header('Cache-Control', 'private, no-store');
      const modified = new Date(upload.uploadedAt);
      return sendRanged(context, { size, modified }, (range) =>
        Readable.from(files.read(key, range), { objectMode: false }),
      );
    },
  };
}
