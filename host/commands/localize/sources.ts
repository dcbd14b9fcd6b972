import { InputError } from '../../errors';
import { isBuildersUrl } from '../../site/builders-hosts';

const GOOGLE_FONTS = ['fonts.googleapis.com', 'fonts.gstatic.com'];

/** Whether a URL may be fetched. */
export type IsAllowed = (url: URL) => boolean;

function hostOf(name: string): string {
  const address = URL.parse(name.includes('://') ? name : `https://${name}`);
  if (!address || name.includes('*'))
    throw new InputError(`--also takes a host's name, such as cdn.example.com, not "${name}"`);
  return address.host;
}

export function createAllowList(also: string[], googleFonts: boolean): IsAllowed {
  const named = new Set([...also.map(hostOf), ...(googleFonts ? GOOGLE_FONTS : [])]);
  return (url) =>
    /^https?:$/.test(url.protocol) &&
    !url.username &&
    !url.password &&
    (named.has(url.host) || (!url.port && isBuildersUrl(url)));
}

/** Where to ask for a URL: at its own host, or at `{mirror}/{host}/{path}`. */
export function createLocator(mirror?: string): (url: URL) => string {
  if (mirror === undefined) return (url) => url.href;
  if (!/^https?:\/\//.test(mirror) || !URL.parse(mirror))
    throw new InputError(`--mirror takes an http or https address, not "${mirror}"`);
  return (url) => `${mirror.replace(/\/$/, '')}/${url.host}${url.pathname}${url.search}`;
}
