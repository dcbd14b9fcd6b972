import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import Negotiator from 'negotiator';

/** A body held in memory, with the compressed forms that have been asked for so far. */
export interface PreparedText {
  bytes: Buffer;
  hash: string;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

// Brotli's top quality takes a second on a large style sheet, for a few percent.
const COMPRESSORS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;

export function prepareText(content: string | Buffer): PreparedText {
  const bytes = Buffer.from(content);
  return { bytes, hash: createHash('sha1').update(bytes).digest('base64url'), compressed: {} };
}

/** Sets the entity tag, and tells whether the browser already has that version. */
export function isUnchanged(context: Context, tag: string): boolean {
  context.header('ETag', tag);
  return !!context.req.header('if-none-match')?.includes(tag);
}

export async function sendText(context: Context, text: PreparedText): Promise<Response> {
  context.header('Vary', 'Accept-Encoding', { append: true });
  if (isUnchanged(context, `W/"${text.hash}"`)) return context.body(null, 304);

  const accepted = new Negotiator({ headers: { 'accept-encoding': context.req.header('accept-encoding') ?? '' } });
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.encoding([name]));
  const body = encoding ? await (text.compressed[encoding] ??= COMPRESSORS[encoding](text.bytes)) : text.bytes;
  if (encoding) context.header('Content-Encoding', encoding);
  context.header('Content-Length', `${body.length}`);
  return context.body(body as Buffer<ArrayBuffer>);
}
