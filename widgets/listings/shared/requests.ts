import type { CollectionsPrefix } from '../../../adapters/platform/collections';
import type { RequestOptions, Runtime } from '../../../core/types';

export const siteAliasOf = (runtime: Runtime) => runtime.$site.get().parameters.SiteAlias || 'site';

export const prefixOf = (runtime: Runtime): CollectionsPrefix =>
  runtime.$site.get().parameters.isRuntimeServer === false ? '/ms' : '/rts';

/** The page's language as the platform names it, on a site that has several. */
export function languageOf(runtime: Runtime): string | undefined {
  const { IsSiteMultilingual, currentLanguage } = runtime.$site.get().parameters;
  if (!IsSiteMultilingual) return undefined;
  // All of an export's pages share the default language's parameters.
  return runtime.$site.get().exported ? runtime.$page.get().language.toLowerCase() : currentLanguage;
}

/** The address of a path that starts at the site's top folder. */
export const fromSiteRoot = ({ settings }: Runtime, path: string) =>
  (settings.siteRoot ?? '/').replace(/([^/])$/, '$1/') + path;

/** Rejects on failure, and on a reply that is not JSON, such as the home page that a static host sends for anything. */
export async function requestJson<T>(runtime: Runtime, url: string, options?: RequestOptions): Promise<T> {
  const { text } = await runtime.request(url, { ...options, throwError: true });
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`The reply from ${url} is not JSON`);
  }
}

export const readStaticFile = <T>(runtime: Runtime, path: string) =>
  requestJson<T>(runtime, fromSiteRoot(runtime, path.split('/').map(encodeURIComponent).join('/')));
