/** Chrome and its relatives, its channels other than Stable, Firefox, Safari, and Edge on Windows. */
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;

/** An endpoint is a visitor's word, and the host will post to it: it must lie at a push service and nowhere else. */
export function isPushService(endpoint: string, extraServices: string[]): boolean {
  const url = URL.parse(endpoint);
  if (!url) return false;
  const { protocol, host, username, password } = url;
  const origin = `${protocol}//${host}`;
  return !username && !password && (KNOWN_SERVICE.test(origin) || extraServices.includes(origin));
}
