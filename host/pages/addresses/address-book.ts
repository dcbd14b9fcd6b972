// Gives each page one address: the one that it had before it left the builder.
import { createHash } from 'node:crypto';
import pMap from 'p-map';
import { isBuildersHost } from '../../site/builders-hosts';
import { cleanFolderOf, exportPageOf } from '../../site/export-layout';
import { staticNameOf } from '../../site/file-names';
import { readText, revisionOf, type SiteFile } from '../../site/files';
import { LIMITS } from '../../site/limits';
import { findPage, listPages, pageKeyOf } from '../../site/pages';
import type { OpenedSite } from '../../site/site';
import { isWritablePath, resolveLocalUrl, rootUrl } from '../../site/urls';
import { isGenerated } from '../generated';
import { type PageHead, popupsIn, readPageHead } from './page-head';

/** Addresses are decoded and start from the site's root, with no leading slash. */
export interface PageEntry {
  /** Of an export's copies, the desktop's. */
  file: SiteFile;
  address: string;
  /** What search engines are told: its address, or that of the page of which it is a copy. None if that is on another site. */
  canonical?: string;
  /** Belongs in the sitemap. */
  isListed: boolean;
  /** The address in the builder's editor, where the page gave that as its own. */
  editorAddress?: string;
}

/** All that a book is made from, as plain data. */
export interface Addresses {
  pages: PageEntry[];
  ownHosts: string[];
  publicUrl: string | undefined;
  revision: string;
}

export interface AddressBook {
  addresses: Addresses;
  pages: PageEntry[];
  entryOf(sitePath: string): PageEntry | undefined;
  pageAt(address: string): PageEntry | undefined;
  /** What links to a file should name. Nothing for a file that is no page, or only a copy of one. */
  addressOf(sitePath: string): string | undefined;
  /** The place in the site that a URL in one of its files names, be it written with the site's old or new domain. */
  placeOf(url: string, fromFile: string): string | undefined;
  /** Changes whenever any address does. */
  revision: string;
}

const PAGES_AT_ONCE = 4;
const EDITORS_ADDRESS = /^site\/[\w-]+\//;
const ERROR_PAGE = /(^|\/)404(\/|\.html?)?$/;
/** What a page gives as its address if it was saved from an address that led nowhere. */
const BUILDERS_ERROR_PAGE = 'dmPageNotFound';
const NO_HEAD: PageHead = { isBuilders: false, isUnlisted: true, popups: [] };

const hostOf = (url = '') => (/^https?:/i.test(url) && URL.parse(url)?.host.replace(/^www\./, '')) || '';

const nameOf = (place: string) => place.replace(/(\/index)?\.html?$|\/$/, '').replace(/.*\//s, '');

function createPlaceFinder(ownHosts: string[], publicUrl?: string): AddressBook['placeOf'] {
  return (url, fromFile) => {
    const host = hostOf(url);
    if (!host) return resolveLocalUrl(url, fromFile)?.path;
    if (!ownHosts.includes(host) && !isBuildersHost(host)) return undefined;
    const below =
      publicUrl && `${url}/`.startsWith(`${publicUrl}/`) ? url.slice(publicUrl.length) : new URL(url).pathname;
    return resolveLocalUrl(below.replace(/^\/*/, '/'), '')?.path;
  };
}

export function bookOf(addresses: Addresses): AddressBook {
  const { pages, ownHosts, publicUrl, revision } = addresses;
  const byKey = new Map(pages.map((entry) => [pageKeyOf(entry.file.path), entry]));
  const byAddress = new Map(pages.map((entry) => [entry.address, entry]));
  return {
    addresses,
    pages,
    entryOf: (sitePath) => byKey.get(pageKeyOf(sitePath)),
    pageAt: (address) => byAddress.get(address.normalize()),
    addressOf(sitePath) {
      const entry = byKey.get(pageKeyOf(sitePath));
      return entry?.canonical === entry?.address && !entry?.address.startsWith('Pages/') ? entry?.address : undefined;
    },
    placeOf: createPlaceFinder(ownHosts, publicUrl),
    revision,
  };
}

/** The addresses that a page could have, the best first. */
function candidatesFor({ layout, config }: OpenedSite, file: SiteFile, head: PageHead, declared?: string): string[] {
  if (staticNameOf(file.path) !== file.path) return [];
  const exported = exportPageOf(layout, file);
  const plain =
    layout && exported
      ? cleanFolderOf(layout, exported)
      : (layout ? pageKeyOf(file.path).replace(/^Pages\//, '') : file.path).replace(/(^|\/)index\.html?$/, '$1');
  const stem = plain.replace(/\/$|\.html?$/, '');
  if (!stem) return [''];
  const isOwn =
    declared && (exported ? declared.replace(/\/$/, '') === stem : !/^Pages\/|(^|\/)index\.html?$/.test(declared));
  const candidates = [...(isOwn ? [declared] : []), ...(exported || head.isBuilders ? [stem] : []), plain];
  return candidates.map((each) => (config.trailingSlash ? each.replace(/(?<!\/|\.html?)$/, '/') : each));
}

/** Makes a reader of the site's addresses. It reads again only the pages that have changed. */
export function createAddressReader(site: OpenedSite, publicUrl?: string): () => Promise<AddressBook> {
  let heads = new Map<string, PageHead | undefined>();
  let earlier: AddressBook | undefined;
  const find = (address: string) => findPage(site, rootUrl(address));

  async function readHead(file: SiteFile): Promise<[string, PageHead | undefined]> {
    const revision = revisionOf(file);
    if (heads.has(revision)) return [revision, heads.get(revision)];
    if (!file.size || file.size > LIMITS.pageBytes) return [revision, NO_HEAD];
    const html = await readText(file);
    return [revision, isGenerated(html) ? undefined : readPageHead(html)];
  }

  return async () => {
    const files = await listPages(site);
    if (earlier && files.length === heads.size && files.every((file) => heads.has(revisionOf(file)))) return earlier;
    earlier = undefined;
    heads = new Map(await pMap(files, readHead, { concurrency: PAGES_AT_ONCE }));
    const home = await findPage(site, '/');
    const ownHosts = [publicUrl, home && heads.get(revisionOf(home))?.canonical].map(hostOf);
    const startUp = await site.files.find('Scripts/desktop.js');
    const popups = new Set(startUp && popupsIn(await readText(startUp)));
    const votes = new Map<string, number>();
    for (const head of heads.values()) {
      for (const name of head?.popups ?? []) popups.add(name);
      votes.set(hostOf(head?.canonical), (votes.get(hostOf(head?.canonical)) ?? 0) + 1);
    }
    votes.delete('');
    // Where the home page names no domain, the one that most pages name is the site's.
    if (!ownHosts[1]) ownHosts.push([...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '');
    const placeOf = createPlaceFinder(ownHosts, publicUrl);

    const byKey = new Map<string, PageEntry>();
    const taken = new Set<string>();
    const originals = new Map<PageEntry, string>();
    // Owners start a page from a copy of another, canonical and all. The one that bears the name has the first claim.
    const bearsItsName = (file: SiteFile) => nameOf(heads.get(revisionOf(file))?.canonical ?? '') === nameOf(file.path);
    for (const file of [...files.filter(bearsItsName), ...files.filter((each) => !bearsItsName(each))]) {
      const head = heads.get(revisionOf(file));
      if (!head) continue;
      const key = pageKeyOf(file.path);
      const isExported = !!exportPageOf(site.layout, file);
      const place = head.canonical ? placeOf(head.canonical, file.path) : undefined;
      const isElsewhere = !isExported && !!head.canonical && place === undefined;
      const editorAddress = place && EDITORS_ADDRESS.test(place) ? place : undefined;
      // A mirror rewrites the link to name the saved file, which says nothing of the old address.
      const declared = hostOf(head.canonical) && !editorAddress && place !== BUILDERS_ERROR_PAGE ? place : undefined;
      const candidates = candidatesFor(site, file, head, declared);

      let address: string | undefined;
      let original = isExported || place === undefined ? undefined : await find(place);
      if (original && pageKeyOf(original.path) === key) original = undefined;
      for (const candidate of original ? [] : candidates) {
        const found = await find(candidate);
        const isFree =
          !found && !taken.has(candidate) && isWritablePath(candidate) && !(await site.files.find(candidate));
        if (isFree || (found && pageKeyOf(found.path) === key)) address ??= candidate;
        else original ??= found;
        if (address !== undefined) break;
      }

      const isCopy = address === undefined && !!original;
      address ??= file.path;
      const isPopup = popups.has(exportPageOf(site.layout, file)?.alias ?? address);
      const isListed = !(
        isCopy ||
        isElsewhere ||
        isPopup ||
        head.isUnlisted ||
        ERROR_PAGE.test(address) ||
        place === BUILDERS_ERROR_PAGE ||
        !candidates.length
      );
      const entry = {
        file,
        address,
        canonical: isElsewhere || !candidates.length ? undefined : address,
        isListed,
        editorAddress,
      };
      byKey.set(key, entry);
      taken.add(address);
      if (isCopy && original) originals.set(entry, pageKeyOf(original.path));
    }
    for (const [entry, key] of originals) entry.canonical = byKey.get(key)?.address;

    const pages = [...byKey.values()];
    const hash = createHash('sha1').update(JSON.stringify([publicUrl, ownHosts]));
    for (const { file, address, canonical } of pages) hash.update(JSON.stringify([file.path, address, canonical]));
    earlier = bookOf({ pages, ownHosts, publicUrl, revision: hash.digest('hex') });
    return earlier;
  };
}
