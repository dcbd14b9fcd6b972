import type { Runtime } from '../../core/types';

/** The query flags that make a page part of the editor or its preview, and so must follow it to the next page. */
const EDITOR_FLAGS = [
  'nee',
  'preview',
  'three_screens_preview',
  'cssOptimization',
  'showOriginal',
  'dm_device',
  'showCookieNotification',
  'cookieNotificationLanguage',
];

/** The owner's own visits and the platform's CSS optimiser are not counted. */
export function areMetricsOn({ $environment, queryFlag }: Runtime): boolean {
  return $environment.get() === 'live' && queryFlag('cssOptimization') === null;
}

/** Where one of the site's pages is, seen from the editor or the preview. On a live page that is `address` itself. */
export function normaliseUrl(address: string, { $environment, $site, queryFlag }: Runtime): string {
  if ($environment.get() === 'live') return address;
  const url = new URL(address);
  const { exported, parameters } = $site.get();
  if (!exported && !url.pathname.startsWith('/site/')) url.pathname = `/site/${parameters.SiteAlias}${url.pathname}`;
  for (const flag of EDITOR_FLAGS) {
    const value = queryFlag(flag);
    if (value !== null && !url.searchParams.has(flag)) url.searchParams.set(flag, value);
  }
  return url.href;
}
