import type { Device } from '../../core/types';
import { isPage, type SiteFile } from '../site/files';
import { findRoute } from '../site/routes';
import type { Site } from '../site/site';

const PLACEHOLDER_ORIGIN = 'http://site.invalid';
const EXPORTED_PAGE = /^Pages\/(?:([^/]+)\/)?(?:desktop|tablet|mobile)\/(.+)\/index\.html$/;

const encodePath = (sitePath: string) => sitePath.split('/').map(encodeURIComponent).join('/');

/** Where visitors find a page, from the site's root. */
export function addressOfPage({ layout }: Site, file: SiteFile): string {
  const [, language = '', alias] = (layout && EXPORTED_PAGE.exec(file.path)) ?? [];
  if (!alias) return `/${encodePath(file.path)}`;
  return `/${encodePath(language === layout?.defaultLanguage ? alias : `${language}/${alias}`)}/`;
}

/** A link as it would be written at the site's root. Links to other sites stay whole. */
export function resolveLink(link: string | undefined, pageAddress: string): string | undefined {
  if (!link || !URL.canParse(link, PLACEHOLDER_ORIGIN)) return undefined;
  return new URL(link, PLACEHOLDER_ORIGIN + pageAddress).href.replace(PLACEHOLDER_ORIGIN, '');
}

/** The page at an address's path, whatever its origin. */
export async function findPage(site: Site, address: string, device: Device = 'desktop'): Promise<SiteFile | undefined> {
  let pathname: string;
  try {
    pathname = decodeURIComponent(new URL(address, PLACEHOLDER_ORIGIN).pathname);
  } catch {
    return undefined;
  }
  let route = await findRoute(site, pathname, device);
  if (route && 'redirect' in route) route = await findRoute(site, `/${route.redirect.join('/')}/`, device);
  return route && 'file' in route && (await isPage(route.file)) ? route.file : undefined;
}

/** Every page once: of an export's three variants, the first, which is the desktop's. */
export async function listPages(site: Site): Promise<SiteFile[]> {
  const pages = new Map<string, SiteFile>();
  for await (const file of site.files.walk()) {
    const key = file.path.replace(/^(Pages\/(?:[^/]+\/)?)(desktop|tablet|mobile)\//, '$1');
    if (!pages.has(key) && (await isPage(file))) pages.set(key, file);
  }
  return [...pages.values()];
}

const FRESH_MILLISECONDS = 30_000;

/** For what takes a pass over the whole site: one answer serves for half a minute. */
export function keepBriefly<T>(read: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  let readAt = 0;
  return () => {
    if (!kept || Date.now() - readAt > FRESH_MILLISECONDS) {
      readAt = Date.now();
      kept = read();
    }
    return kept;
  };
}
