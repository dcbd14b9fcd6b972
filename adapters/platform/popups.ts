import { webUrl } from '../../core/helpers/urls';
import type { Reply, Runtime } from '../../core/types';

/** How the owner designed a popup. Numbers often come as strings. */
export interface PopupDesign {
  /** Below 1, a fraction of the viewport; otherwise pixels. Default 700. */
  width?: number | string;
  /** As `width`. Default 400. */
  height?: number | string;
  overlayColor?: string;
  backgroundColor?: string;
  borderRadius?: number | string;
  /** The class of an entrance animation, such as `fadeIn`. Default `none`. */
  animation?: string;
}

/** An item of `window.popups`. */
export interface NamedPopup {
  name: string;
  title?: string;
  url?: string;
  options?: PopupDesign;
}

const TIMEOUT_MS = 30_000;
const FORWARDED_FLAGS = ['nee', 'preview', 'showOriginal', 'dm_device'];

/** Only the site's own server supplies markup. */
function ownUrl(address: string | undefined): URL | undefined {
  const href = !address?.startsWith('#') && webUrl(address);
  const url = href ? new URL(href) : undefined;
  return url?.origin === location.origin ? url : undefined;
}

/** Where a named popup's page is. `href` is that of the link which asked for it. */
export function addressOfPopup({ name, url }: NamedPopup, href: string | undefined, runtime: Runtime): string {
  const linked = ownUrl(href)?.href;
  if (!runtime.$site.get().exported) return url ?? linked ?? `/${encodeURIComponent(name)}`;
  // An export lists the builder's preview address, which it does not serve. A saved copy lists the page's path.
  const path = url && /^\/(?!site\/|\/)/.test(url) ? url.slice(1) : `${encodeURIComponent(name)}/`;
  const root = (runtime.settings.siteRoot ?? '/').replace(/([^/])$/, '$1/');
  return linked ?? root + path;
}

export async function fetchPopup(address: string, runtime: Runtime): Promise<Reply> {
  const url = ownUrl(address);
  if (!url) throw new Error('its address is not on this site');
  const { pageFile } = runtime.settings;
  if (pageFile && !/\.html?$/.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, `/${pageFile}`);
  url.searchParams.set('dm_ajaxCall', 'true');
  for (const flag of FORWARDED_FLAGS) {
    const value = runtime.queryFlag(flag);
    if (value !== null) url.searchParams.set(flag, value);
  }
  return runtime.request(url.href, { timeout: TIMEOUT_MS, throwError: true });
}
