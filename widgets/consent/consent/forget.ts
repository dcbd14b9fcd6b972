/** The cookies that common trackers, and our own visit count, leave on the site's domain. */
const TRACKING_COOKIE =
  /^(_ga($|_|t|c)|_gid$|_gcl_|__utm|_fb[pc]$|_hj|_cl[cs]k$|_uet|_ttp$|_pin_|_sp_|_dm_rt_|dm_(this|last|total|timezone)_)/;

/** A sandboxed frame throws on the read, and has no cookies to delete. */
function readCookies(): string[] {
  try {
    return document.cookie.split('; ');
  } catch {
    return [];
  }
}

export function deleteTrackingCookies(): void {
  const labels = location.hostname.split('.');
  // A cookie goes only when its domain is named as it was set, and trackers choose the widest they can.
  const domains = ['', ...labels.map((_, index) => `;domain=${labels.slice(index).join('.')}`)];
  for (const cookie of readCookies()) {
    const [name = ''] = cookie.split('=');
    if (!TRACKING_COOKIE.test(name)) continue;
    // biome-ignore lint/suspicious/noDocumentCookie: the runtime's cookie store names no domains
    for (const domain of domains) document.cookie = `${name}=;path=/;max-age=0${domain}`;
  }
}
