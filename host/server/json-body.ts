import { text } from 'node:stream/consumers';
import type { Context } from 'hono';
import { boundedBody } from './bounded-body';
import { Refusal } from './refusal';

const LARGEST_BODY_BYTES = 8000;

/** Insists on the content type, which a form on another site cannot send. */
export async function readJsonBody(context: Context): Promise<unknown> {
  if (!/^application\/json\b/i.test(context.req.header('content-type') ?? '')) {
    throw new Refusal(415, 'The body must be application/json');
  }
  const body = await text(boundedBody(context, LARGEST_BODY_BYTES));
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400, 'The body is not JSON');
  }
}
