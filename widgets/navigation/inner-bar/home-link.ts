import { readAttribute } from '../../../core/helpers/attributes';
import { scopedAttribute, scopedStyle } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { Site, WidgetContext } from '../../../core/types';
import { nameIfBlank } from '../shared/disclosure';

function homeAddress({ parameters, exported }: Site): string {
  const given = new URL(webUrl(parameters.HomeUrl) ?? '/', location.href);
  // An export still names the address that it has left.
  const home = exported && given.origin !== location.origin ? new URL('/', location.href) : given;
  const livePage = parameters.NavigationAreaParams.NavbarLiveHomePage;
  if (livePage && livePage !== 'null') home.searchParams.set('url', livePage);
  return home.href;
}

export function pointHomeLink(link: HTMLElement, { $site, $page, text }: WidgetContext, signal: AbortSignal): void {
  const site = $site.get();
  const { NavigationAreaParams, HomeLinkText } = site.parameters;
  const backToBlog = document.getElementById('dmPostBackToMain');
  const blogAddress = backToBlog && webUrl(readAttribute(backToBlog.querySelector('a') ?? backToBlog, 'href'));
  const hasOwnAddress = site.exported && (readAttribute(link, 'href') ?? '#') !== '#';

  if (blogAddress || !hasOwnAddress) scopedAttribute(link, signal, 'href', blogAddress || homeAddress(site));
  nameIfBlank(link, HomeLinkText || text('navigation.home', 'Home'));
  if ($page.get().isHome || !NavigationAreaParams.ShowBackToHomeOnInnerPages)
    scopedStyle(link, signal, 'display', 'none');
  else if (blogAddress) scopedStyle(backToBlog, signal, 'display', 'none');
}
