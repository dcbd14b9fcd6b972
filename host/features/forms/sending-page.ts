import type { Context } from 'hono';

/** The address of the page that a form was sent from. The request says it, as a Referer may name only the site. */
export function sendingPage({ req }: Context): string {
  const referer = req.header('referer');
  const page = req.query('sentFrom');
  const address = (page && URL.parse(page, referer)?.href) || referer;
  return address && /^https?:/.test(address) ? address : '';
}
