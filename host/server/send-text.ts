import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context } from 'hono';
import Negotiator from 'negotiator';
import pLimit from 'p-limit';
import { createSizedCache } from './memory';

/** A body held in memory. */
export interface PreparedText {
  bytes: Buffer;
  hash: string;
}

// Brotli's top quality takes a second on a large style sheet, for a few percent.
const COMPRESSORS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;
/** Of the four threads that Node does this on, two are left for the files that a send writes. */
const inTurn = pLimit(2);

/** A short buffer is a view of a longer one, all of which it keeps in memory. */
const bytesHeldBy = (bytes: Buffer) => bytes.buffer.byteLength;
const compressed = createSizedCache(bytesHeldBy);

const compress = ({ bytes, hash }: PreparedText, encoding: Encoding) =>
  compressed.get(`${encoding} ${hash}`, () => inTurn(() => COMPRESSORS[encoding](bytes)));

export const createTextCache = () => createSizedCache<PreparedText>(({ bytes }) => bytesHeldBy(bytes));

export function prepareText(content: string | Buffer): PreparedText {
  const bytes = Buffer.from(content);
  return { bytes, hash: createHash('sha256').update(bytes).digest('base64url').slice(0, 27) };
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
  const body = encoding ? await compress(text, encoding) : text.bytes;
  if (encoding) context.header('Content-Encoding', encoding);
  context.header('Content-Length', `${body.length}`);
  return context.body(body as Buffer<ArrayBuffer>);
}
