// `--all-pages`: the paths of a site's pages.
import { InputError } from '../../errors';
import { createAddressReader } from '../../pages/addresses/address-book';
import { addressOfPage, findPage, pageKeyOf } from '../../site/pages';
import { readRedirects } from '../../site/redirects/redirects';
import { openSite, type SiteOptions } from '../../site/site';
import { rootUrl } from '../../site/urls';

const MOST_LISTED = 2000;
const SITEMAP_SECONDS = 30;
const LOCATION = /<loc>\s*(?:<!\[CDATA\[)?([^<]*?)(?:\]\]>)?\s*<\/loc>/g;

/** Each page once. One that a path in `known` leads to keeps that path, so that its budget still applies. */
export async function pagesOfSite(options: SiteOptions, known: string[]): Promise<string[]> {
  const site = await openSite(options);
  const { publicUrl } = site.config;
  const [book, redirects] = await Promise.all([createAddressReader(site, publicUrl)(), readRedirects(site)]);
  const keyAt = async (path: string) => {
    const file = (publicUrl && book.pageAt(path.slice(1))?.file) || (await findPage(site, path));
    return file && pageKeyOf(file.path);
  };
  const paths = [...known];
  const listed = new Set(await Promise.all(known.map(keyAt)));
  for (const { file, address } of book.pages) {
    const key = pageKeyOf(file.path);
    const isCopy = book.addressOf(file.path) === undefined;
    if (listed.has(key) || isCopy || !file.size) continue;
    const own = addressOfPage(site, file);
    const spellings = publicUrl ? [rootUrl(address)] : ['/', own.replace(/(?<=\/)index\.html?$|\.html?$/, ''), own];
    for (const path of spellings) {
      if (listed.has(key) || redirects.match(path, true) || (!publicUrl && (await keyAt(path)) !== key)) continue;
      listed.add(key);
      paths.push(path);
    }
  }
  return [...known, ...paths.slice(known.length).sort()];
}

async function readSitemap(url: URL) {
  const response = await fetch(url, { signal: AbortSignal.timeout(SITEMAP_SECONDS * 1000) }).catch((error) => {
    throw new InputError(`Cannot read ${url}: ${error.cause?.code ?? error.message}`);
  });
  const text = response.ok ? await response.text() : '';
  const addresses = [...text.matchAll(LOCATION)].map(([, address = '']) => address.replaceAll('&amp;', '&'));
  // A preview's sitemap often names the live site, so only the paths are taken.
  const paths = addresses
    .filter((address) => /^https?:/.test(address))
    .flatMap((address) => URL.parse(address) ?? [])
    .map(({ pathname, search }) => pathname.replace(/^\/+/, '/') + search);
  return { paths, isIndex: text.includes('<sitemapindex') };
}

/** From the sitemap beside the address, or else the one at its root. */
export async function pagesAtAddress(base: URL, known: string[]): Promise<string[]> {
  for (const place of new Set(['sitemap.xml', '/sitemap.xml'].map((name) => new URL(name, base).href))) {
    const sitemap = await readSitemap(new URL(place));
    const paths = sitemap.isIndex ? [] : sitemap.paths;
    for (const part of sitemap.isIndex ? sitemap.paths : []) {
      if (paths.length <= MOST_LISTED) paths.push(...(await readSitemap(new URL(part, base))).paths);
    }
    if (paths.length > MOST_LISTED)
      throw new InputError(`${place} lists more than ${MOST_LISTED} pages; name some with --page or in the budgets`);
    if (paths.length) return [...new Set([...known, ...paths])];
  }
  throw new InputError(
    `--all-pages needs a sitemap.xml at ${base.origin}; name the pages with --page or in the budgets`,
  );
}
