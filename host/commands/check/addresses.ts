import type { AddressBook } from '../../pages/addresses/address-book';
import { publicUrlOf } from '../../pages/addresses/mend-head';
import { SEARCH_FILES } from '../../pages/addresses/search-files';
import { isRule, type Redirects } from '../../site/redirects/redirects';
import { hasWildcard, isLocal, isRedirect } from '../../site/redirects/rule';
import type { OpenedSite } from '../../site/site';
import { createTargetFinder } from '../../site/targets';
import { resolveLocalUrl, rootUrl } from '../../site/urls';
import { readOldUrls } from './old-urls';
import type { Note } from './report';

const MOST_HOPS = 20;

interface Job {
  site: OpenedSite;
  book: AddressBook;
  redirects: Redirects;
  noteFor(sitePath: string): Note;
  /** For what is no file of the site, such as a line of rules. */
  noteIn(source: string): Note;
}

/** Says why a path with its query leads to no page, or nothing if it leads to one. Another site is taken on trust. */
function createFollower({ site, book, redirects }: Job) {
  const { publicUrl } = site.config;
  const findTarget = createTargetFinder(site, (address) => (publicUrl ? book.pageAt(address)?.file : undefined));

  return async (start: string): Promise<string | undefined> => {
    let url = start;
    for (let hops = 0; hops < MOST_HOPS; hops++) {
      const local = resolveLocalUrl(url, '');
      if (!local) return 'It is not a valid address.';
      const file = await findTarget(local);
      const found = redirects.match(new URL(url, 'http://site.invalid').pathname, !!file);
      if (found && !isLocal(found.to)) return undefined;
      if (found && found.rule.status >= 400) return `${found.rule.source} answers it with ${found.rule.status}.`;
      if (found) url = found.to;
      else if (file) return file.size ? undefined : `It leads to ${file.path}, which is empty.`;
      else if (publicUrl && Object.hasOwn(SEARCH_FILES, local.path)) return undefined;
      else if (book.pageAt(local.path)) return 'A page gives it as its own. Set publicUrl, and it answers there.';
      else return url === start ? 'Add the page, or a redirect.' : `It redirects to ${url}, where there is no page.`;
    }
    return 'Its redirects never end.';
  };
}

export async function checkRedirects(job: Job): Promise<void> {
  const follow = createFollower(job);
  for (const line of job.redirects.lines) {
    const note = job.noteIn(line.source);
    if (!isRule(line)) note('host-redirect', line.text, `porchlight serve passes over it: ${line.reason}.`);
    else if (
      isRedirect(line) &&
      isLocal(line.to) &&
      !(hasWildcard(line) && /:[a-z]/i.test(line.to)) &&
      (await follow(line.to))
    )
      note('bad-redirect', `${line.from} → ${line.to}`, 'There is no page where it leads. Change the rule.');
  }
}

/** Without `publicUrl`, an exported home page goes on naming its address in the builder's editor. */
export function checkCanonicals({ site, book, noteFor }: Job): void {
  if (site.config.publicUrl ?? site.earlierBuild?.publicUrl) return;
  for (const { file, editorAddress } of book.pages) {
    if (editorAddress)
      noteFor(file.path)('wrong-canonical', rootUrl(editorAddress), 'Set publicUrl, and serve and build mend it.');
  }
}

/** A site's own sitemap is published as it is, though its pages' addresses or its domain may have changed. */
export async function checkOwnSitemap({ site, book, noteFor }: Job): Promise<void> {
  const { publicUrl } = site.config;
  const sitemap = publicUrl && (await site.files.find('sitemap.xml'));
  if (!sitemap) return;
  const addresses = new Set(book.pages.map(({ address }) => publicUrlOf(publicUrl, address)));
  const isStale = (url: string) => !addresses.has(URL.parse(url)?.href ?? '');
  // An index of sitemaps, or a file that is none, is its owner's business.
  const stale = (await readOldUrls(sitemap.location).catch(() => [])).filter(isStale);
  const advice = `It lists ${stale.length} that are no page's own address, such as ${stale[0]}. List it in exclude, and a new one is written.`;
  if (stale.length) noteFor(sitemap.path)('own-sitemap', '/sitemap.xml', advice);
}

/** Resolves with how many different addresses there were. */
export async function checkOldUrls(job: Job, lists: Map<string, string[]>): Promise<number> {
  const follow = createFollower(job);
  const seen = new Set<string>();
  for (const [list, urls] of lists) {
    const note = job.noteIn(list);
    for (const url of urls) {
      const path = url
        .replace(/^(https?:)?\/\/[^/?#]*\/?/i, '/')
        .replace(/^\/+/, '/')
        .replace(/#.*/s, '');
      if (seen.has(path)) continue;
      seen.add(path);
      const advice = await follow(path);
      if (advice) note('lost-address', path, advice);
    }
  }
  return seen.size;
}
