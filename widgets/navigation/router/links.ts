import { mapSrcset } from '../../../adapters/page/srcset';
import { LINK_TYPES, type LinkType } from '../../../adapters/platform/enumerations';
import { WHEN_NEAR } from '../../../adapters/platform/lighter-pictures';
import { CONTENT } from '../../../adapters/platform/pages';
import { all, closestTo } from '../../../core/helpers/dom';
import { webUrl } from '../../../core/helpers/urls';
import type { Page } from '../../../core/types';

const NAVS =
  '.unifiednav,.dmNav,.desktopNavWrapper,#upperFloatingNav,#slideDownNav,#slideUpNav,#dmSlideRightNavLeft,.popupNavMain';
const SELECTED = 'dmNavItemSelected';
const NEVER_OURS = '[href^="#"],[download],[link_type=popup]';
const OPENS_ELSEWHERE = '[target]:not([target=""],[target=_self])';
const LOADS_IN_FULL = '[data-disable-ajax-navigation]:not([data-disable-ajax-navigation=false]),.multilingualWidget';
/** An extension that is not a page's. */
const FILE = /\.(?!html?$)\w{2,5}$/i;

const trimPath = (path: string) => path.replace(/(index)?\.html?$/, '').replace(/^\/|\/$/g, '');

/** The web link that a plain click follows. A nav vetoes by preventing the click's default. */
export function clickedLink(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = closestTo(event, 'a[href]');
  const wantsNewTab = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || wantsNewTab) return undefined;
  return webUrl(link.href) && !link.matches(NEVER_OURS) ? link : undefined;
}

/** An export's links lead to a folder, and keep the site's own path in `raw_url`. */
function namesThisPage(link: HTMLAnchorElement, { alias, isHome }: Page): boolean {
  const sitePath = link.getAttribute('raw_url')?.split(/[?#]/)[0];
  if (sitePath && (trimPath(sitePath) || (isHome && alias)) === alias) return true;
  return link.origin === location.origin && trimPath(link.pathname) === trimPath(location.pathname);
}

/** False for a file, another window, and a place on this page. */
export function leadsToAPage(link: HTMLAnchorElement, page: Page): boolean {
  const keepsQuery = !link.search || link.search === location.search;
  const isAnchor = link.href.includes('#') && keepsQuery && namesThisPage(link, page);
  return !isAnchor && !link.matches(OPENS_ELSEWHERE) && !FILE.test(link.pathname);
}

export const loadsInFull = (link: Element) => !!link.closest(LOADS_IN_FULL);

export function linkTypeOf(link: Element): LinkType {
  if (link.matches('.dmHome')) return LINK_TYPES.Home;
  return link.closest(`nav,${NAVS}`) ? LINK_TYPES.Nav : LINK_TYPES.Other;
}

/** The header and footer stay while the address changes, which would change what their relative addresses mean. */
export function pinRelativeAddresses(): void {
  const pin = (address: string) => (!/^(#|\/|\w+:)/.test(address) && webUrl(address)) || address;
  for (const [selector, name] of [
    ['a', 'href'],
    ['form', 'action'],
    ['img:is([loading=lazy],[srcset])', 'src'],
    ['img', 'srcset'],
    ['img', 'data-src'],
    ['video', `${WHEN_NEAR}-poster`],
  ] as const) {
    for (const element of all(`${selector}[${name}]`)) {
      const address = element.getAttribute(name) as string;
      const pinned = name === 'srcset' ? mapSrcset(address, pin) : pin(address);
      if (pinned !== address) element.setAttribute(name, pinned);
    }
  }
}

/** The server marked the page that was loaded first. */
export function moveSelection(page: Page): void {
  for (const nav of all(NAVS).filter((candidate) => !candidate.closest(CONTENT))) {
    for (const stale of all(`.${SELECTED},.navItemSelectedServer,[aria-current]`, nav)) {
      stale.classList.remove(SELECTED, 'navItemSelectedServer');
      stale.removeAttribute('aria-current');
    }
    const links = all<HTMLAnchorElement>('a[href]:not([href=""],[href*="#"])', nav);
    const current = links.find((link) => namesThisPage(link, page));
    current?.setAttribute('aria-current', 'page');
    current?.classList.add(SELECTED);
  }
}
