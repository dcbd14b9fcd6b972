// Serves a build in the making as a static host would. Both versions of a page have one address, and a header chooses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { lookup } from 'mrmime';
import { sendFile } from '../../server/send-file';
import type { SiteFile, SiteFiles } from '../../site/files';
import { resolveLocalUrl } from '../../site/urls';
import type { Side } from './result';

export const SIDE_HEADER = 'x-porchlight-side';

export interface ComparingServer {
  url: URL;
  /** The path of the file that an address asks for. Nothing for another origin. */
  pathOf(address: string): string | undefined;
  find(sitePath: string, side: Side): Promise<SiteFile | undefined>;
  close(): void;
}

export const typeOf = (sitePath: string) => lookup(sitePath) ?? 'application/octet-stream';

/** `plainPages` holds each page as it was before it was optimised. */
export async function serveBothSides(built: SiteFiles, plainPages: SiteFiles): Promise<ComparingServer> {
  const find = async (sitePath: string, side?: string) =>
    (side === 'before' && (await plainPages.find(sitePath))) || built.find(sitePath);
  const fileAt = (address: string) =>
    resolveLocalUrl(new URL(address).pathname.replace(/^\/+/, '/'), '')?.path.replace(/(^|\/)$/, '$1index.html');

  const app = new Hono().get('*', async (context) => {
    const sitePath = fileAt(context.req.url) ?? '';
    const file = await find(sitePath, context.req.header(SIDE_HEADER));
    if (!file)
      return (await built.find(`${sitePath}/index.html`))
        ? context.redirect(`${new URL(context.req.url).pathname}/`)
        : context.notFound();
    context.header('Content-Type', typeOf(sitePath).replace(/^text\/.*/, '$&; charset=utf-8'));
    context.header('Cache-Control', 'max-age=600');
    return sendFile(context, file);
  });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return {
    url,
    find,
    pathOf: (address) => (address.startsWith(url.href) ? fileAt(address) : undefined),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
