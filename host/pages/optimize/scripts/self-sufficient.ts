// Services whose scripts go on any site, and so count on nothing in the page.
import { isAmongHosts } from '../../../../adapters/platform/held-back';

const HOSTS = `google.com googleapis.com gstatic.com google-analytics.com googletagmanager.com googleadservices.com
  doubleclick.net facebook.net twitter.com instagram.com tiktok.com pinterest.com youtube.com vimeo.com hcaptcha.com
  d32hwlnfiv2gyn.cloudfront.net hotjar.com clarity.ms hs-scripts.com hsforms.net plausible.io cloudflareinsights.com
  calendly.com trustpilot.com elfsight.com elfsightcdn.com leadconnectorhq.com tawk.to tidio.co zalo.me
  stripe.com paypal.com kit.fontawesome.com`.split(/\s+/);

/** Google also hands out other people's code: libraries, with jQuery's plug-ins among them, and owners' own files. */
const OTHERS_CODE = /\/ajax\/libs\/|storage\.googleapis\.com\//;

export function isSelfSufficient(url: string): boolean {
  const host = /^(?:https?:)?\/\/([^/]+)\//.exec(url)?.[1] ?? '';
  return isAmongHosts(host, HOSTS) && !OTHERS_CODE.test(url);
}
