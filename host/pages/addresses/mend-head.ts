import { html } from 'hono/html';
import { FEED_ADDRESSES } from '../../site/routes';
import type { FindTarget } from '../../site/targets';
import { rootUrl } from '../../site/urls';
import { type SourceDocument, setAttribute } from '../html/document';
import { attribute, findAll, findFirst } from '../html/query';
import type { AddressBook } from './address-book';
import { CANONICAL_LINK } from './page-head';

/** A site whose place on the web is known. */
export interface PublicSite {
  publicUrl: string;
  book: AddressBook;
}

const OWN_ADDRESS = `${CANONICAL_LINK}, meta:is([property="og:url"], [name="twitter:url"], [property="twitter:url"])`;
const PICTURES = ['og:image', 'og:image:url', 'og:image:secure_url', 'twitter:image', 'twitter:image:src'];
const OTHER_PLACES = [
  'link[rel~=alternate i]:is([hreflang], [type*=rss], [type*=atom])',
  ...PICTURES.map((name) => `meta:is([property="${name}"], [name="${name}"])`),
].join(',');

const nameOfUrl = ({ tagName }: { tagName: string }) => (tagName === 'link' ? 'href' : 'content');

/** The whole address of a place in the site. */
export const publicUrlOf = (publicUrl: string, address: string) => new URL(publicUrl + rootUrl(address)).href;

/** Gives search engines and social sites whole addresses that answer. `nameOf` says where a file that is no page goes. */
export async function mendHead(
  document: SourceDocument,
  page: string,
  { publicUrl, book }: PublicSite,
  findTarget: FindTarget,
  nameOf: (sitePath: string) => string,
): Promise<void> {
  const entry = book.entryOf(page);
  if (entry?.canonical !== undefined) {
    const url = publicUrlOf(publicUrl, entry.canonical);
    for (const element of findAll(document, OWN_ADDRESS)) setAttribute(document, element, nameOfUrl(element), url);
    // A page need not spell out where its head ends.
    const landmark = findFirst(document, '#porchlight-head')?.sourceCodeLocation?.endOffset;
    const position = findFirst(document, 'head')?.sourceCodeLocation?.endTag?.startOffset ?? landmark;
    const isWanted = entry.isListed || entry.canonical !== entry.address;
    if (isWanted && position && !findFirst(document, CANONICAL_LINK))
      document.edits.appendLeft(position, String(html`<link rel="canonical" href="${url}">`));
  }

  for (const element of findAll(document, OTHER_PLACES)) {
    const path = book.placeOf(attribute(element, nameOfUrl(element))?.trim() ?? '', page);
    if (path === undefined) continue;
    const file = book.pageAt(path)?.file ?? (await findTarget({ path, suffix: '' }));
    if (!file) continue;
    const address = FEED_ADDRESSES.includes(path) ? path : (book.entryOf(file.path)?.canonical ?? nameOf(file.path));
    setAttribute(document, element, nameOfUrl(element), publicUrlOf(publicUrl, address));
  }
}
