import { isAmongHosts, isFileHost } from '../../../adapters/platform/held-back';
import type { Settings } from '../../../core/types';

/** Analytics, advertising and chat: loaded by a snippet, with nothing in the page to put a placeholder on. */
const TRACKERS = `
  google-analytics.com googletagmanager.com googleadservices.com googlesyndication.com doubleclick.net
  connect.facebook.net facebook.com/tr d32hwlnfiv2gyn.cloudfront.net hotjar.com clarity.ms bat.bing.com
  snap.licdn.com ads.linkedin.com analytics.tiktok.com s.pinimg.com ct.pinterest.com static.ads-twitter.com
  sc-static.net redditstatic.com mc.yandex.ru cdn.segment.com cdn.mxpnl.com matomo.cloud plausible.io
  hs-scripts.com hs-analytics.net chimpstatic.com static.klaviyo.com callrail.com clickcease.com ipromote.com
  adroll.com criteo.net taboola.com outbrain.com crazyegg.com mouseflow.com luckyorange.com statcounter.com
  embed.tawk.to widget.intercom.io client.crisp.chat zopim.com zdassets.com livechatinc.com tidio.co
  audioeye.com cdn.userway.org addthis.com sharethis.com platform.twitter.com tvspix.com`
  .trim()
  .split(/\s+/);

/** A page's inline code counts on scripts from these at once. */
const LIBRARY_HOSTS = [
  'ajax.googleapis.com',
  'code.jquery.com',
  'cdnjs.cloudflare.com',
  'cdn.jsdelivr.net',
  'unpkg.com',
  'bootstrapcdn.com',
];

/** Named in namespaces and structured data, and never contacted. */
const VOCABULARY_HOSTS = ['w3.org', 'schema.org'];

/** Browsers save a page's trackers beside it, and the copies still report home. */
const SAVED_TRACKER =
  /(^|\/)(gtm|gtag|ga|analytics|fbevents|hotjar-\d+|sp-[\d.]+-dm-[\d.]+\.min)\.js|_files\/js(\(\d+\))?$/;

const SERVICE_NAMES: [RegExp, string][] = [
  [/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/, 'YouTube'],
  [/(^|\.)vimeo\.com$/, 'Vimeo'],
  [/(^|\.)google\.com$/, 'Google'],
  [/(^|\.)facebook\.com$/, 'Facebook'],
  [/(^|\.)instagram\.com$/, 'Instagram'],
];

const MODULE_IMPORT = /(?:\bimport\s*\(?|[\s}]from)\s*["']((?:https?:)?\/\/[^"']+)/g;
const NAMED_FILE_HOST = /common\.resources\.cdn\.host["']\]?\s*[=:]\s*["']https?:\/\/([\w.-]+)/;

const OWN_ORIGIN = 'http://site.invalid';

/** The host of a URL that leaves the site, unless it is the builder's file CDN or the owner has exempted it. */
export function thirdPartyOf(url: string, { consentExempt }: Settings): string | undefined {
  const address = URL.parse(url, OWN_ORIGIN);
  if (!address) return undefined;
  const { origin, protocol, hostname } = address;
  const leavesSite = /^https?:$/.test(protocol) && origin !== OWN_ORIGIN;
  return leavesSite && !isFileHost(hostname) && !isAmongHosts(hostname, consentExempt) ? hostname : undefined;
}

/** A reseller's pages name a file CDN of their own. */
export function withFileHostOf(source: string, settings: Settings): Settings {
  const host = NAMED_FILE_HOST.exec(source)?.[1];
  return host ? { ...settings, consentExempt: [...(settings.consentExempt ?? []), host] } : settings;
}

/** Whether a URL or a piece of code names a known tracker. */
export function namesTracker(text: string, { consentExempt }: Settings): boolean {
  const addresses = text.replaceAll('\\/', '/');
  return TRACKERS.some(
    (tracker) =>
      new RegExp(`[./]${tracker.replaceAll('.', '\\.')}\\b`).test(addresses) &&
      !isAmongHosts(tracker.replace(/\/.*/, ''), consentExempt),
  );
}

export const isLibraryHost = (hostname: string) => isAmongHosts(hostname, LIBRARY_HOSTS);

/** Whether code starts a known tracker, imports a third party's module, or makes a script tag and names a third party. */
export function contactsThirdParty(code: string, settings: Settings): boolean {
  if (namesTracker(code, settings)) return true;
  if ([...code.matchAll(MODULE_IMPORT)].some(([, url = '']) => thirdPartyOf(url, settings))) return true;
  if (!/createElement\(/.test(code) || !/["'`]script["'`]/i.test(code)) return false;
  return [...code.matchAll(/["'`](?:https?:)?(\/\/[\w-]+\.[\w.-]+)/g)].some(([, url = '']) => {
    const host = thirdPartyOf(url, settings);
    return !!host && !isLibraryHost(host) && !isAmongHosts(host, VOCABULARY_HOSTS);
  });
}

export const isSavedTracker = (url: string) => !/^(https?:)?\/\//i.test(url) && SAVED_TRACKER.test(url);

export const serviceNameOf = (hostname: string) =>
  SERVICE_NAMES.find(([pattern]) => pattern.test(hostname))?.[1] ?? hostname.replace(/^www\./, '');
