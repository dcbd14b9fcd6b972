import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Refusal } from './refusal';

/** A request's body, piece by piece. Throws a 413 `Refusal` as soon as it is known to be over `limit` bytes. */
export async function* boundedBody(context: Context, limit: number): AsyncGenerator<Buffer> {
  const { incoming } = context.env as HttpBindings;
  const tooLarge = () => new Refusal(413, `The body is over ${limit} bytes`);
  if (Number(incoming.headers['content-length']) > limit) throw tooLarge();
  let size = 0;
  try {
    // The connection has to outlive the loop, or the refusal could not be sent.
    for await (const piece of incoming.iterator({ destroyOnReturn: false })) {
      size += piece.length;
      if (size > limit) break;
      yield piece;
    }
  } catch {
    throw new Refusal(400, 'The body was cut off');
  }
  if (size > limit) throw tooLarge();
}
