import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { InputError } from '../../errors';
import { logRequest } from '../../server/json-log';
import type { Hosted } from './hosted';

export interface ListenOptions {
  /** Default 4173. With 0 the system picks a free one. */
  port?: number;
  /** Default 127.0.0.1, which only this machine can reach. */
  host?: string;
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

/** Takes charge of `hosted`, which is closed with the server, or at once if the address cannot be had. */
export async function listen(
  hosted: Hosted,
  { port = 4173, host = '127.0.0.1' }: ListenOptions,
): Promise<RunningServer> {
  const server = createServer(
    getRequestListener((request, bindings) => hosted.fetch(request, bindings as HttpBindings), {
      overrideGlobalObjects: false,
    }),
  );
  server.prependListener('request', logRequest);
  server.requestTimeout = REQUEST_MILLISECONDS;
  server.keepAliveTimeout = KEEP_ALIVE_MILLISECONDS;
  await once(server.listen(port, host), 'listening').catch(async (error) => {
    await hosted.close();
    throw explainListenError(error, host, port);
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close({ graceSeconds = 0 } = {}) {
      const closed = new Promise((resolve) => server.close(resolve));
      await hosted.finish(graceSeconds * 1000);
      server.closeAllConnections();
      await closed;
      await hosted.close();
    },
  };
}
