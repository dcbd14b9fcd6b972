// `serve --log json`: a line of JSON for each request and each message, for a log collector to read.

import { AsyncLocalStorage } from 'node:async_hooks';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { format } from 'node:util';
import type { Context } from 'hono';
import { UPLOADS_PATH } from '../../adapters/platform/forms';

type Level = 'info' | 'warn' | 'error';

const siteAtWork = new AsyncLocalStorage<string>();
const sitesAnswering = new WeakMap<ServerResponse, string>();
let write: ((level: Level, fields: object) => void) | undefined;

/** Takes over the console, so that what any part or library prints keeps to the format. For the command line only. */
export function startJsonLog(): void {
  const print = console.log;
  write = (level, fields) => print(JSON.stringify({ time: new Date(), level, ...fields }));
  const printerAt =
    (level: Level) =>
    (...parts: unknown[]) =>
      write?.(level, { site: siteAtWork.getStore(), message: format(...parts).replace(/^porchlight: /, '') });
  Object.assign(console, { log: printerAt('info'), warn: printerAt('warn'), error: printerAt('error') });
}

/** Puts a site's name on all that `work` logs, now or later, and on the request that `response` answers. */
export function aboutSite<Result>(name: string | undefined, work: () => Result, response?: ServerResponse): Result {
  if (!name) return work();
  if (response) sitesAnswering.set(response, name);
  // Following a name through promises slows them all, so it is done only when it is wanted.
  return write ? siteAtWork.run(name, work) : work();
}

/** How a plain line about one of many sites starts. A line of JSON has a field for the name. */
export const logPrefix = (name: string | undefined) => (name && !write ? `porchlight: [${name}]` : 'porchlight:');

/** The same, for the site that is answering a request. */
export const logPrefixFor = ({ env }: Context) => logPrefix(sitesAnswering.get(env?.outgoing));

/** A query may hold what a visitor typed, and an upload's key is all that guards it. */
function withoutSecrets(url: string): string {
  const path = url.replace(/\?.*/s, '');
  return path.includes(`${UPLOADS_PATH}/`) ? `${UPLOADS_PATH}/:key` : path;
}

/** Logs a request when it is over. One that was given up on before it had an answer has no status. */
export function logRequest({ method, url = '', headers }: IncomingMessage, response: ServerResponse): void {
  if (!write) return;
  const start = performance.now();
  response.once('close', () => {
    const status = response.headersSent ? response.statusCode : undefined;
    write?.(status && status >= 500 ? 'error' : 'info', {
      site: sitesAnswering.get(response),
      message: 'request',
      method,
      host: headers.host,
      path: withoutSecrets(url),
      status,
      milliseconds: Math.round(performance.now() - start),
    });
  });
}
