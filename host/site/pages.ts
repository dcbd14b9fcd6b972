import pMap, { pMapSkip } from 'p-map';
import type { Device } from '../../core/types';
import { isPage, type SiteFile } from './files';
import { FILES_AT_ONCE } from './limits';
import { listBelow } from './list-below';
import { followRoute } from './routes';
import type { OpenedSite } from './site';

const PLACEHOLDER_ORIGIN = 'http://site.invalid';
const MAY_BE_PAGE = /\.html?$|(^|\/)[^./]+$/i;
const EXPORTED_PAGE = /^Pages\/(?:([^/]+)\/)?(?:desktop|tablet|mobile)\/(.+)\/index\.html$/;

const encodePath = (sitePath: string) => sitePath.split('/').map(encodeURIComponent).join('/');

/** The same for each device's copy of a page. */
export const pageKeyOf = (sitePath: string) =>
  sitePath.replace(/^(Pages\/(?:[^/]+\/)??)(desktop|tablet|mobile)\//, '$1');

/** Where visitors find a page, from the site's root. */
export function addressOfPage({ layout }: OpenedSite, file: SiteFile): string {
  const [, language = '', alias] = (layout && EXPORTED_PAGE.exec(file.path)) ?? [];
  if (!alias) return `/${encodePath(file.path)}`;
  return `/${encodePath(language === layout?.defaultLanguage ? alias : `${language}/${alias}`)}/`;
}

/** A link as it would be written at the site's root. Links to other sites stay whole. */
export function resolveLink(link: string | undefined, pageAddress: string): string | undefined {
  if (!link) return undefined;
  return URL.parse(link, PLACEHOLDER_ORIGIN + pageAddress)?.href.replace(PLACEHOLDER_ORIGIN, '');
}

/** The page at an address's path, whatever its origin. */
export async function findPage(
  site: OpenedSite,
  address: string,
  device: Device = 'desktop',
): Promise<SiteFile | undefined> {
  let pathname: string;
  try {
    pathname = decodeURIComponent(new URL(address, PLACEHOLDER_ORIGIN).pathname);
  } catch {
    return undefined;
  }
  const route = await followRoute(site, pathname, device);
  return route && (await isPage(route.file)) ? route.file : undefined;
}

/** Every page once: of an export's three variants, the first, which is the desktop's. */
export async function listPages({ files }: OpenedSite): Promise<SiteFile[]> {
  // Saved copies hold thousands of other files, and `files.walk` would look at each of them in turn.
  const names = await listBelow(files.root);
  const candidates = new Map<string, string>();
  for (const name of names.sort()) {
    const key = pageKeyOf(name);
    if (MAY_BE_PAGE.test(name) && !candidates.has(key)) candidates.set(key, name);
  }
  const keepIfPage = async (name: string) => {
    const file = await files.find(name);
    return file && (await isPage(file)) ? file : pMapSkip;
  };
  return pMap(candidates.values(), keepIfPage, { concurrency: FILES_AT_ONCE });
}
