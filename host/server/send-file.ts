import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import type { Context } from 'hono';
import parseRange from 'range-parser';
import type { SiteFile } from '../site/files';
import { isUnchanged } from './send-text';

const UNSATISFIABLE = -1;

/** A suffix longer than the file means all of it (RFC 9110, 14.1.2), where the parser would refuse. */
const withinFile = (header: string, size: number) =>
  header.replace(/(?<=[=,]\s*-)\d+/g, (length) => `${Math.min(Number(length), size)}`);

export const sendFile = (context: Context, file: SiteFile): Response =>
  sendRanged(context, file, (range) => createReadStream(file.location, range));

/** Streams a file, or the one range of it that was asked for. Safari plays no video without ranges. */
export function sendRanged(
  context: Context,
  { size, modified }: Pick<SiteFile, 'size' | 'modified'>,
  read: (range?: parseRange.Range) => Readable,
): Response {
  const tag = `"${size}-${modified.getTime()}"`;
  context.header('Accept-Ranges', 'bytes');
  if (isUnchanged(context, tag)) return context.body(null, 304);

  const header = context.req.header('range');
  const isSameVersion = (context.req.header('if-range') ?? tag) === tag;
  const ranges =
    header?.startsWith('bytes=') && isSameVersion
      ? parseRange(size, withinFile(header, size), { combine: true })
      : undefined;
  if (ranges === UNSATISFIABLE) return context.body(null, 416, { 'Content-Range': `bytes */${size}` });

  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  if (range) context.header('Content-Range', `bytes ${range.start}-${range.end}/${size}`);
  context.header('Content-Length', `${range ? range.end - range.start + 1 : size}`);
  context.status(range ? 206 : 200);
  if (context.req.method === 'HEAD') return context.body(null);
  return context.body(Readable.toWeb(read(range)) as ReadableStream);
}
