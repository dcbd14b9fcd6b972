// Redirects in a static copy: a file of rules for hosts that read one, and pages that forward for all others.
import type { PublicSite } from '../../pages/addresses/mend-head';
import { redirectPage, scriptJson } from '../../pages/generated';
import { findPage } from '../../site/pages';
import { REDIRECTS_FILE } from '../../site/redirects/read-file';
import { createFileTest, isRule, type Redirects } from '../../site/redirects/redirects';
import { hasWildcard, isLocal, isRedirect, type Rule, substitutionOf } from '../../site/redirects/rule';
import type { OpenedSite } from '../../site/site';
import { isWritablePath, relativeUrl, resolveLocalUrl, rootUrl } from '../../site/urls';
import type { Output } from '../output';
import { feedRules } from './feeds';
import { outputPathOf } from './output-paths';
import { basePathOf, type Placements } from './placement';

interface Job {
  site: OpenedSite;
  output: Output;
  redirects: Redirects;
  placements: Placements;
  live?: PublicSite;
}

const SPLAT_OR_PLACEHOLDER = /\/:[a-z]/i;

/** Cloudflare Pages skips a line with Netlify's `!`, and needs none. Without it, Netlify would prefer our page that forwards. */
function linesOf({ from, to, status, isForced }: Rule): string[] {
  const line = `${from} ${to} ${status}`;
  return isForced ? [`${line}!`, line] : [line];
}

/** Addresses that a home page had on the builder's platform, or gave as its own. */
async function formerAddresses({ site, live }: Job): Promise<Rule[]> {
  const rules = new Map<string, Rule>();
  for (const { address, canonical = address, editorAddress } of live?.book.pages ?? []) {
    const language = address.replace(/\/$/, '');
    const isHome = site.layout && (!language || site.layout.languages.includes(language));
    const alias =
      isHome && `${language && `${language}/`}${site.layout?.homeAliasOf(language || site.layout.defaultLanguage)}`;
    for (const former of [editorAddress, alias]) {
      if (former && (await findPage(site, rootUrl(former))))
        rules.set(former, { from: rootUrl(former), to: rootUrl(canonical), status: 301, isForced: true, source: '' });
    }
  }
  return [...rules.values()];
}

export interface RedirectWriter {
  /** Call it before any page is written, since a rule may take a page's place. */
  writeRules(): Promise<void>;
  /** Call it once all pages are written. It adds the rules for addresses that have no file, and lists all in one. */
  finish(): Promise<void>;
  /** Whether a file of the site is left out for a redirect's sake. */
  hasTaken(sitePath: string): boolean;
}

export function createRedirectWriter(job: Job): RedirectWriter {
  const { site, output, redirects, placements, live } = job;
  const hasFile = createFileTest(site);
  const written = new Set<string>();
  const lines: string[] = [];

  async function mendTarget(to: string) {
    const local = isLocal(to) && !SPLAT_OR_PLACEHOLDER.test(to) ? resolveLocalUrl(to, '') : undefined;
    const file = local && !redirects.match(to, true) && (await placements.findTarget(local));
    return file ? rootUrl(await placements.targetOf(file)) + local.suffix : to;
  }

  async function writeForwardingPage(from: string, to: string) {
    const place = resolveLocalUrl(from, '');
    if (!place || !isWritablePath(place.path)) return;
    const replaced = await findPage(site, from);
    const named = /\.html?$/.test(place.path) ? place.path : place.path.replace(/(?<=[^/])$/, '/').concat('index.html');
    const isInPlace = replaced && !replaced.path.startsWith('Pages/');
    for (const name of new Set([named, ...(isInPlace ? [await outputPathOf(replaced)] : [])])) {
      const local = isLocal(to) ? resolveLocalUrl(to, '') : undefined;
      const url = local ? relativeUrl(local.path, name) + local.suffix : to;
      await output.write(name, redirectPage(url, local ? live && live.publicUrl + to : to));
      written.add(name);
    }
  }

  async function writeRule(rule: Rule) {
    const to = isRedirect(rule) ? await mendTarget(rule.to) : rule.to;
    const forwards = !hasWildcard(rule) && isRedirect(rule);
    if (forwards) await writeForwardingPage(rule.from, to);
    lines.push(...linesOf({ ...rule, to, isForced: rule.isForced || forwards }));
  }

  async function writeRules() {
    for (const line of redirects.lines) {
      if (!isRule(line)) lines.push(line.text);
      // Cloudflare Pages would follow even a rule that a page overrides.
      else if (hasWildcard(line) || redirects.match(line.from, await hasFile(line.from))?.rule === line)
        await writeRule(line);
    }
    for (const { address } of live?.book.pages ?? []) {
      const found = redirects.match(rootUrl(address), true);
      if (found && hasWildcard(found.rule) && isRedirect(found.rule))
        await writeForwardingPage(rootUrl(address), await mendTarget(found.to));
    }
  }

  async function finish() {
    const ownRules = lines.splice(0);
    for (const rule of [...redirects.spare, ...(await formerAddresses(job))]) {
      const stem = resolveLocalUrl(rule.from, '')?.path.replace(/\/$/, '') ?? '';
      if (!output.has(stem) && !output.has(`${stem}.html`)) await writeRule({ ...rule, status: 301 });
    }
    // Ours name one address each, so they go before any wildcard.
    const all = [...(await feedRules(site)).flatMap(linesOf), ...lines, ...ownRules];
    if (all.length || output.has(REDIRECTS_FILE))
      await output.replace(REDIRECTS_FILE, all.map((line) => `${line}\n`).join(''));
  }

  return { writeRules, finish, hasTaken: (sitePath) => written.has(sitePath) };
}

/** For the 404 page, which is where a host that takes no rules ends up for an address with a wildcard. */
export function wildcardScript({ lines }: Redirects, live?: PublicSite): string {
  const wildcards = lines.filter(isRule).filter((rule) => hasWildcard(rule) && isRedirect(rule));
  const rules = wildcards.filter((rule) => wildcards.find(({ from }) => from === rule.from) === rule);
  if (!rules.length) return '';
  const base = basePathOf(live);
  const table = rules
    .map(substitutionOf)
    .map(({ pattern, replacement }) => [pattern.source, (isLocal(replacement) ? base : '') + replacement]);
  return [
    String.raw`{const path=location.pathname.slice(${base.length}).replace(/\/+/g,"/")`,
    `rule=${scriptJson(table)}.find(([from])=>path.match(from))`,
    `to=rule&&new URL(path.replace(RegExp(rule[0]),rule[1]),location);if(to&&to.href!=location.origin+location.pathname&&to.href!=location.href){to.search||=location.search;location.replace(to)}}`,
  ].join(',');
}
