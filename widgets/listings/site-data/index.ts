// Answers the `dmAPI` methods that read the site's data.

import { API_GLOBAL, resourcesPath } from '../../../adapters/platform/collections';
import {
  type ContentLibrary,
  contentLibraryPath,
  type NavItem,
  navItemsPath,
  STATIC_FILES,
} from '../../../adapters/platform/site-data';
import type { WidgetContext } from '../../../core/types';
import type { CollectionsApi } from '../shared/query-builder';
import { createQueries } from '../shared/read-collections';
import { fromSiteRoot, languageOf, prefixOf, readStaticFile, requestJson, siteAliasOf } from '../shared/requests';

async function getNavItems(runtime: WidgetContext): Promise<NavItem[]> {
  if (!runtime.settings.staticHost) {
    const lang = runtime.$site.get().exported ? languageOf(runtime) : undefined;
    const searchParams = { lang: lang ?? runtime.$site.get().parameters.currentLocale ?? runtime.$page.get().language };
    return requestJson(runtime, navItemsPath(siteAliasOf(runtime)), { searchParams });
  }
  const rebase = (item: NavItem): NavItem => ({
    ...item,
    path: item.path.startsWith('/') ? fromSiteRoot(runtime, item.path.slice(1)) : item.path,
    subNav: item.subNav.map(rebase),
  });
  const read = (language?: string) => readStaticFile<NavItem[]>(runtime, STATIC_FILES.navItems(language));
  return (await read(languageOf(runtime)).catch(() => read())).map(rebase);
}

function loadContentLibrary(runtime: WidgetContext): Promise<ContentLibrary> {
  return runtime.settings.staticHost
    ? readStaticFile(runtime, STATIC_FILES.contentLibrary)
    : requestJson(runtime, contentLibraryPath(siteAliasOf(runtime)));
}

/** The platform names a client of its own, which knows calls that are not public. Elsewhere ours saves two trips. */
async function loadCollectionsApi(runtime: WidgetContext): Promise<CollectionsApi> {
  if (runtime.$site.get().exported) return createQueries(runtime);
  const { src } = await requestJson<{ src: string }>(runtime, resourcesPath(prefixOf(runtime)));
  await runtime.loadScript(src);
  return Reflect.get(window, API_GLOBAL).default;
}

export function startService(runtime: WidgetContext) {
  const orNull = <Result>(name: string, reading: Promise<Result>) =>
    reading.catch((error) => {
      runtime.log.warn(name, error);
      return null;
    });

  return {
    loadContentLibrary: () => orNull('loadContentLibrary', loadContentLibrary(runtime)),
    loadCollectionsAPI: () => orNull('loadCollectionsAPI', loadCollectionsApi(runtime)),
    getNavItemsAsync: () => getNavItems(runtime),
    getCollection: async <Data>(options?: { collectionName?: string }) =>
      (await runtime.load('collections')).getCollection<Data>(options?.collectionName ?? ''),
  };
}
