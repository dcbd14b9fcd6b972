import { z } from 'zod';
import { emailAddress, webAddress } from './fields';

const tokenUrl = webAddress.regex(
  /^(https:\/\/[^/@]+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?)(\/|$)/,
  'expected an https address, with no password in it',
);

/** Paths are added to it, so it ends with no slash, query or fragment. */
function withoutQuery(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/+$/, '');
}

export const serverKeys = {
  /** Where visitors and the owner reach this host. A request's own `Host` header is never put in a link. */
  publicUrl: webAddress.transform(withoutQuery).optional(),
  /** Other origins whose pages may post here. */
  allowedOrigins: z.array(webAddress.transform((url) => new URL(url).origin)).default([]),
  /** How many proxies stand in front of the host, each adding to `X-Forwarded-For`. */
  trustedProxies: z.int().nonnegative().default(0),
  mail: z
    .strictObject({
      host: z.string().min(1),
      port: z.int().min(1).max(65_535).default(587),
      user: z.string().optional(),
      from: emailAddress,
      oauth: z.strictObject({ tokenUrl, clientId: z.string().min(1), scope: z.string().optional() }).optional(),
    })
    .optional(),
};
