// Hono's `bodyLimit` would hold a whole upload in memory whenever a proxy sends it on without a length.
import { text } from 'node:stream/consumers';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Refusal } from './refusal';

const LARGEST_JSON_BYTES = 8000;
const LARGEST_COMMAND_BYTES = 100_000;

/** Passes pieces on until they come to more than `limit` bytes, and then throws `tooLarge`. */
export async function* upTo(limit: number, pieces: AsyncIterable<Uint8Array>, tooLarge: Error) {
  let size = 0;
  for await (const piece of pieces) {
    if ((size += piece.length) > limit) throw tooLarge;
    yield piece;
  }
}

/** A request's body, piece by piece. Throws a 413 `Refusal` as soon as it is known to be over `limit` bytes. */
export async function* streamBody(context: Context, limit: number): AsyncGenerator<Uint8Array> {
  const { incoming } = context.env as HttpBindings;
  const tooLarge = new Refusal(413, `The body is over ${limit} bytes`);
  if (Number(incoming.headers['content-length']) > limit) throw tooLarge;
  try {
    // The connection has to outlive the loop, or the refusal could not be sent.
    yield* upTo(limit, incoming.iterator({ destroyOnReturn: false }), tooLarge);
  } catch (error) {
    throw error === tooLarge ? error : new Refusal(400, 'The body was cut off');
  }
}

/** With `type`, a body of any other content type is refused. */
export async function readBody(context: Context, limit: number, type?: string): Promise<string> {
  if (type && !new RegExp(`^${type}\\b`, 'i').test(context.req.header('content-type') ?? '')) {
    throw new Refusal(415, `The body must be ${type}`);
  }
  return text(streamBody(context, limit));
}

function parseJson(body: string) {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** Insists on the content type, which a form on another site cannot send. */
export async function readJsonBody(context: Context): Promise<unknown> {
  const json = parseJson(await readBody(context, LARGEST_JSON_BYTES, 'application/json'));
  if (json === undefined) throw new Refusal(400, 'The body is not JSON');
  return json;
}

/** Several widgets post to one path, so each route in turn may ask for the command, to see whether it is its own. */
export async function readCommand(context: Context): Promise<{ commandID?: unknown }> {
  if (!context.get('command')) context.set('command', parseJson(await readBody(context, LARGEST_COMMAND_BYTES)) || {});
  return context.get('command');
}
