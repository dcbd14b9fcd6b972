import { html } from 'hono/html';
import type { Redirects } from '../../site/redirects/redirects';
import { rootUrl } from '../../site/urls';
import { type PublicSite, publicUrlOf } from './mend-head';

function sitemap({ publicUrl, book }: PublicSite, redirects: Redirects): string {
  const urls = book.pages
    .filter(({ isListed, address }) => isListed && !redirects.match(rootUrl(address), true))
    .map(({ address }) => publicUrlOf(publicUrl, address))
    .sort()
    .map((url) => html`  <url><loc>${url}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.join('')}</urlset>
`;
}

const robots = ({ publicUrl }: PublicSite) =>
  `User-agent: *\nAllow: /\n\nSitemap: ${publicUrlOf(publicUrl, 'sitemap.xml')}\n`;

/** What search engines look for, by name, for a site that lacks its own. */
export const SEARCH_FILES: Record<string, (site: PublicSite, redirects: Redirects) => string> = {
  'sitemap.xml': sitemap,
  'robots.txt': robots,
};
