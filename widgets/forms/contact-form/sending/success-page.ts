import { all } from '../../../../core/helpers/dom';
import { webUrl } from '../../../../core/helpers/urls';
import type { Page, WidgetContext } from '../../../../core/types';

/** The folder that holds a copied site's pages, which may be a sub-path, a language's or a device's. */
function pagesFolder({ alias, isHome }: Page): string {
  const path = location.pathname.replace(/(\/index)?\.html?$|\/$/, '');
  const own = `/${encodeURI(alias)}`;
  if (path.endsWith(own)) return `${path.slice(0, -own.length)}/`;
  // Older exports do not say which page this is, but each of their pages has a folder of its own.
  const hasOwnFolder = window.exportsite && (!isHome || path.endsWith('/home'));
  return (hasOwnFolder ? path : location.pathname).replace(/[^/]*$/, '');
}

function pathOf(alias: string, { $site, $page, $environment }: WidgetContext): string {
  const { exported, parameters } = $site.get();
  const page = alias.split('/').filter(Boolean).map(encodeURIComponent);
  const name = alias === (parameters.DefaultPageAlias || 'home') ? '' : page.join('/');
  if (!exported) return `${$environment.get() === 'live' ? '' : `/site/${parameters.SiteAlias}`}/${name}`;

  const folder = pagesFolder($page.get());
  if (!window.exportsite) return folder + name;
  // An alias in another language starts with that language, and so may the folder.
  if (page.length > 1 && folder.endsWith(`/${page[0]}/`)) page.shift();
  return `${folder}${page.join('/')}/`;
}

/** The address of the page with this alias, with the current query string, which may say where the visitor came from. */
export function successPageUrl(alias: string, runtime: WidgetContext): string {
  const link = all<HTMLAnchorElement>('a[data-target-page-alias]').find(
    ({ dataset, hash, href }) => dataset.targetPageAlias === alias && !hash && webUrl(href),
  );
  const url = new URL(link?.href ?? pathOf(alias, runtime), location.href);
  url.search = location.search;
  return url.href;
}
