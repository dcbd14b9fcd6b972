import { isIP } from 'node:net';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';

/**
 * Who is asking. Each trusted proxy adds the address that it saw to the end of `X-Forwarded-For`;
 * whatever comes before those is the client's own claim.
 */
export function clientAddress(context: Context, trustedProxies: number): string {
  const peer = getConnInfo(context).remote.address ?? '';
  const forwarded = trustedProxies ? context.req.header('x-forwarded-for')?.split(',').at(-trustedProxies) : undefined;
  // Some proxies add the port.
  const address = forwarded?.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2') ?? '';
  return (isIP(address) ? address : peer).replace(/^::ffff:(?=\d+\.)/i, '');
}
