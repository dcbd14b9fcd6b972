import { InputError } from '../../errors';
import { LIMITS } from '../limits';
import { findPage, pageKeyOf } from '../pages';
import type { OpenedSite } from '../site';
import { createTargetFinder } from '../targets';
import { resolveLocalUrl } from '../urls';
import { type ForeignLine, readRedirectsFile } from './read-file';
import { createRule, hasWildcard, isLocal, isRedirect, type Rule, substitutionOf, tidyPath } from './rule';

export interface Match {
  rule: Rule;
  to: string;
}

export interface Redirects {
  /** The config's rules and then the site's own, in the order in which they are tried. */
  lines: (Rule | ForeignLine)[];
  /** Rules that lead to a page from an address at which the host finds it anyway. A static host may not. */
  spare: Rule[];
  /** The first rule for an encoded path. Where the site has a file, only a forced rule applies. */
  match(pathname: string, hasFile: boolean): Match | undefined;
}

/** Browsers give up here too. */
const MOST_HOPS = 20;

export const isRule = (line: Rule | ForeignLine): line is Rule => 'from' in line;
const keyOf = (pathname: string) => pathname.replace(/\/$/, '');
export const pathOf = (url: string) => url.replace(/[?#].*/s, '');

function refuseTooMany(rules: Rule[]) {
  const { redirects, wildcardRedirects } = LIMITS;
  if (rules.length > redirects || rules.filter(hasWildcard).length > wildcardRedirects)
    throw new InputError(`The limit is ${redirects} redirects, of which ${wildcardRedirects} may have a wildcard`);
}

function createMatcher(rules: Rule[]): Redirects['match'] {
  const exact = new Map<string, { rule: Rule; order: number }[]>();
  const ordered = rules.map((rule, order) => ({ rule, order }));
  for (const entry of ordered.filter(({ rule }) => !hasWildcard(rule))) {
    const known = exact.get(keyOf(entry.rule.from)) ?? [];
    if (!known.some(({ rule }) => rule.isForced === entry.rule.isForced))
      exact.set(keyOf(entry.rule.from), [...known, entry]);
  }
  const wildcards = ordered
    .filter(({ rule }) => hasWildcard(rule))
    .map((each) => ({ ...each, ...substitutionOf(each.rule) }));

  return (written, hasFile) => {
    const pathname = tidyPath(written);
    const applies = ({ rule }: { rule: Rule }) => rule.isForced || !hasFile;
    const named = exact.get(keyOf(pathname))?.find(applies);
    for (const { rule, order, pattern, replacement } of wildcards) {
      if (named && order > named.order) break;
      const to = applies({ rule }) && pattern.test(pathname) && pathname.replace(pattern, replacement);
      // `/shop/* /shop/` means all that lies below the page, and not the page itself.
      if (to && keyOf(pathOf(to)) !== keyOf(pathname)) return { rule, to };
    }
    return named && { rule: named.rule, to: named.rule.to };
  };
}

/** Whether the site has a page or any other file at an encoded path. */
export function createFileTest(site: OpenedSite): (pathname: string) => Promise<boolean> {
  const findTarget = createTargetFinder(site);
  return async (pathname) => {
    const local = resolveLocalUrl(pathname, '');
    return !!(local && (await findTarget(local)));
  };
}

async function refuseLoops(site: OpenedSite, rules: Rule[]) {
  const match = createMatcher(rules);
  const hasFile = createFileTest(site);
  for (const start of rules.filter(isRedirect)) {
    const visited = [start.from.replace(/\*|(?<=\/):\w+/g, 'any')];
    for (let at = visited[0] as string; ; ) {
      const found = match(at, await hasFile(at));
      if (!found || !isRedirect(found.rule) || !isLocal(found.to)) break;
      at = pathOf(found.to);
      const hasReturned = visited.some((earlier) => keyOf(earlier) === keyOf(at));
      if (visited.push(at) > MOST_HOPS || hasReturned)
        throw new InputError(`${found.rule.source}: the redirects never end: ${visited.slice(0, 5).join(' → ')}`);
    }
  }
}

/** Owners lead `/about` to `/Pages/desktop/about/` to give an export its addresses, which it now has anyway. */
async function leadsToItsOwnPage(site: OpenedSite, rule: Rule): Promise<boolean> {
  const from = !hasWildcard(rule) && isLocal(rule.to) && (await findPage(site, rule.from));
  const to = from && (await findPage(site, rule.to));
  return !!from && !!to && pageKeyOf(from.path) === pageKeyOf(to.path);
}

/** Rejects with an `InputError` for a loop, and for a rule that leads to no web address. */
export async function readRedirects(site: OpenedSite): Promise<Redirects> {
  const { redirects = [], publicUrl } = site.config;
  // A rule to the site's own full address can close a loop too.
  const withoutOwnUrl = (line: Rule | ForeignLine) =>
    isRule(line) && publicUrl && line.to.startsWith(`${publicUrl}/`)
      ? { ...line, to: tidyPath(line.to.slice(publicUrl.length)) }
      : line;
  const configured = redirects.map(({ from, to, status = 301 }, index) =>
    createRule({ from, to, status, isForced: true, source: `redirects.${index}` }),
  );
  const written = [...configured, ...(await readRedirectsFile(site.files.root))].map(withoutOwnUrl);
  refuseTooMany(written.filter(isRule));

  const lines: Redirects['lines'] = [];
  const spare: Rule[] = [];
  for (const line of written) {
    const isSpare = isRule(line) && line.from !== line.to && (await leadsToItsOwnPage(site, line));
    if (isSpare) spare.push(line);
    else lines.push(line);
  }
  const rules = lines.filter(isRule);
  await refuseLoops(site, rules);
  return { lines, spare, match: createMatcher(rules) };
}
