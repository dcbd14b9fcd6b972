const DOMAINS = /(^|\.)(cdn-website|multiscreensite|dudasitebuilder|dudasites|dudamobile|dudaone)\.com$/i;

/** Its file servers, its editor, and the addresses at which it shows a site that has no domain yet. */
export const isBuildersHost = (hostname: string) => DOMAINS.test(hostname);

/** The script that reports each visit to the builder's own statistics. */
export const isBuildersTracker = ({ hostname, pathname }: URL) =>
  hostname === 'd32hwlnfiv2gyn.cloudfront.net' && pathname.endsWith('.js');

/** Older themes keep their pictures in a bucket on a host that others share. */
export const isBuildersUrl = ({ hostname, pathname }: URL) =>
  isBuildersHost(hostname) || (hostname === 's3.amazonaws.com' && pathname.startsWith('/dudamobile-themes/'));
