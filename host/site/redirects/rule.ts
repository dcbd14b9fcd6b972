import { InputError } from '../../errors';

/** One line of `_redirects`, or one item of the config's `redirects`. */
export interface Rule {
  /** A path as a browser sends it. It may hold one `*`, and segments such as `:year`. */
  from: string;
  /** A path from the site's root or a web address. `:splat` and `:year` are filled in. */
  to: string;
  /** With 200, 404 or 410, the page at `to` is sent and the address stays. */
  status: number;
  /** Applies even where the site has a file. */
  isForced: boolean;
  /** Where it was written, for messages. */
  source: string;
}

/** A rule as the arguments of `String.replace`, which a browser can apply too. */
export interface Substitution {
  pattern: RegExp;
  replacement: string;
}

const PLACEHOLDER_ORIGIN = 'http://site.invalid';
const WILDCARD = /(\/\*$|\*|(?<=\/):[a-z]\w*(?=\/|$))/i;
const LONGEST = 1000;

export const hasWildcard = ({ from }: Rule) => WILDCARD.test(from);
export const isRedirect = ({ status }: Rule) => status >= 300 && status < 400;
export const isLocal = (to: string) => to.startsWith('/');

/** The one spelling in which paths are compared. With no run of slashes left, no wildcard can spell `//other.host`. */
export const tidyPath = (pathname: string) =>
  pathname.replace(/\/{2,}/g, '/').replace(/%[\da-f]{2}/gi, (code) => code.toUpperCase());

function readFrom(from: string): string {
  if (!from || /^(\w+:|\/\/)|[?#]/.test(from)) throw new Error('it must start from a path with no query, such as /old');
  if (from.split('*').length > 2) throw new Error('it can have only one *');
  return tidyPath(new URL(from.normalize(), PLACEHOLDER_ORIGIN).pathname);
}

function readTo(to: string): string {
  const url = to && URL.parse(to.normalize(), PLACEHOLDER_ORIGIN);
  const lacksScheme = /^www\./i.test(to);
  if (!url || !/^https?:$/.test(url.protocol) || lacksScheme)
    throw new Error(`it must lead to a path or to an address that starts with http:// or https://, not to "${to}"`);
  return url.origin === PLACEHOLDER_ORIGIN ? tidyPath(url.pathname) + url.search + url.hash : url.href;
}

export function createRule({ from, to, ...rest }: Rule): Rule {
  try {
    if (from.length + to.length > LONGEST) throw new Error(`it is longer than ${LONGEST} characters`);
    return { from: readFrom(from.trim()), to: readTo(to.trim()), ...rest };
  } catch (error) {
    throw new InputError(`${rest.source}: ${(error as Error).message}`);
  }
}

/** It matches with or without a slash at the end, as Netlify's rules do. */
export function substitutionOf({ from, to }: Rule): Substitution {
  const names: string[] = [];
  const parts = from
    .replace(/\/$/, '')
    .split(WILDCARD)
    .map((part, index) => {
      if (index % 2 === 0) return part.replace(/[^\w/%-]/g, '\\$&');
      names.push(part.endsWith('*') ? ':splat' : part);
      return { '/*': '(?:/|$)(.*)', '*': '(.*)' }[part] ?? '([^/]+)';
    });
  const groupOf = (name: string) => `$${`${names.indexOf(name) + 1}`.padStart(2, '0')}`;
  return {
    pattern: new RegExp(`^${parts.join('')}/?$`),
    replacement: to.replace(/\$|:[a-z]\w*/gi, (text) =>
      text === '$' ? '$$' : names.includes(text) ? groupOf(text) : text,
    ),
  };
}
