import type { Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { InputError } from '../errors';
import { oneLine } from '../text/one-line';
import { logPrefixFor } from './json-log';

/** A request that the host will not carry out. The message is for whoever sent it. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function logFailure(error: unknown, context: Context): void {
  const { req } = context;
  console.error(
    `${logPrefixFor(context)} ${req.method} ${JSON.stringify(oneLine(req.path))} failed:`,
    error instanceof InputError ? error.message : error,
  );
}

/** Anything that is not already a refusal is the host's own fault: the log gets the cause, and the sender does not. */
export function toRefusal(error: unknown, context: Context): Refusal {
  if (error instanceof Refusal) return error;
  logFailure(error, context);
  return new Refusal(503, 'Nothing was stored; the host’s log says why');
}

export function refuseAsJson(error: unknown, context: Context): Response {
  const { message, status, headers } = toRefusal(error, context);
  return context.json({ error: message }, status, headers);
}
