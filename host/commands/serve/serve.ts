import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../../errors';
import { foldersOf } from '../../pages/optimize/job';
import { createOptimizer } from '../../pages/optimize/optimizer';
import { createResources } from '../../server/resources';
import { isRule, readRedirects } from '../../site/redirects/redirects';
import { cacheFolderIn, openSite, type SiteOptions } from '../../site/site';
import { createApp } from './app';

export interface ServeOptions extends SiteOptions {
  /** Default 4173. With 0 the system picks a free one. */
  port?: number;
  /** Default 127.0.0.1, which only this machine can reach. */
  host?: string;
  /** Make the pages fast, in the background. Default: the config's `optimize`. */
  optimize?: boolean;
}

export interface RunningServer {
  url: string;
  /** Sends, uploads and notifications that are under way get `graceSeconds` to finish. Default 0. */
  close(options?: { graceSeconds?: number }): Promise<void>;
}

/** Node's five minutes would cut off a 10 MB upload on a poor connection. */
const REQUEST_MILLISECONDS = 15 * 60_000;
/** A proxy that reuses a connection just as we close it answers 502, so ours must outlast the proxy's idle time. */
const KEEP_ALIVE_MILLISECONDS = 620_000;

function explainListenError({ code }: NodeJS.ErrnoException, host: string, port: number): InputError {
  if (code === 'EADDRINUSE') return new InputError(`Port ${port} is already in use; choose another with --port`);
  if (code === 'EACCES') return new InputError(`No permission to listen on port ${port}; choose another with --port`);
  return new InputError(`Cannot listen on ${host} (${code}); give an address of this machine with --host`);
}

/** Serves a site with its pages upgraded. Rejects with an `InputError` when the options are at fault. */
export async function serve({
  port = 4173,
  host = '127.0.0.1',
  optimize,
  ...options
}: ServeOptions): Promise<RunningServer> {
  const site = await openSite(options);
  const redirects = await readRedirects(site);
  for (const line of redirects.lines)
    if (!isRule(line)) console.warn(`porchlight: ${line.source} is not followed: ${line.reason}`);
  const resources = createResources(site);
  const folders = foldersOf(site, cacheFolderIn(site.dataFolder));
  const optimizer =
    (optimize ?? site.config.optimize) ? await createOptimizer(folders, { isBackground: true }) : undefined;
  await optimizer?.cache.prune();
  const app = await createApp(site, redirects, resources, optimizer);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  server.on('request', ({ method }, response) => {
    if (method !== 'GET') resources.work.track(once(response, 'close'));
  });
  server.requestTimeout = REQUEST_MILLISECONDS;
  server.keepAliveTimeout = KEEP_ALIVE_MILLISECONDS;
  await once(server.listen(port, host), 'listening').catch(async (error) => {
    await Promise.all([resources.close(), optimizer?.close()]);
    throw explainListenError(error, host, port);
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close({ graceSeconds = 0 } = {}) {
      const closed = new Promise((resolve) => server.close(resolve));
      await resources.work.finish(graceSeconds * 1000);
      server.closeAllConnections();
      await closed;
      await Promise.all([resources.close(), optimizer?.close()]);
    },
  };
}
