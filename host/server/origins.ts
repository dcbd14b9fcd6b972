import type { Context, MiddlewareHandler } from 'hono';
import { SUBMISSION_ID_HEADER } from '../../adapters/platform/forms';
import type { Config } from '../config/schema';
import { oneLine } from '../text/one-line';
import { logPrefixFor } from './json-log';
import { Refusal } from './refusal';

const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'POST',
  'Access-Control-Allow-Headers': `Content-Type, ${SUBMISSION_ID_HEADER}`,
  'Access-Control-Max-Age': '7200',
};
const REFUSED_ORIGINS_LOGGED = 20;

/** A proxy may change the `Host` header and the scheme, so the browser's own word comes first. */
function isOwnPage({ req }: Context, origin: string): boolean {
  const site = req.header('sec-fetch-site');
  return site ? site === 'same-origin' : origin.replace(/^https?:\/\//, '') === req.header('host');
}

/** Lets through posts from the host's own pages, from `allowedOrigins`, and from programs that are no browser. */
export function allowOrigins({ allowedOrigins, publicUrl }: Config): MiddlewareHandler {
  const allowed = new Set(publicUrl ? [...allowedOrigins, new URL(publicUrl).origin] : allowedOrigins);
  const logged = new Set<string>();

  return async (context, next) => {
    const origin = context.req.header('origin');
    if (origin && allowed.has(origin)) {
      context.header('Access-Control-Allow-Origin', origin);
    } else if (origin && !isOwnPage(context, origin)) {
      if (!logged.has(origin) && logged.size < REFUSED_ORIGINS_LOGGED) {
        logged.add(origin);
        console.warn(
          `${logPrefixFor(context)} refused a post from ${oneLine(origin)}; if that is yours, add it to allowedOrigins`,
        );
      }
      throw new Refusal(403, 'This origin is not among allowedOrigins');
    }
    context.header('Vary', 'Origin');
    return context.req.method === 'OPTIONS' ? context.body(null, 204, PREFLIGHT) : next();
  };
}
