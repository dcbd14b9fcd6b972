// An export of our own whose heads are written as the exporter writes them, and ways to put it online.
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { newOutFolder } from '../build/support';
import { publishedPage } from '../support/pages';
import { staticHost } from '../support/static-host';

export const OLD = 'https://www.old-bakery.test';
export const NEW = 'https://bakery.test';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>';
const POPUPS = `<script>window.popups = [{ name: 'offer', url: '/site/abc/offer?preview=true' }]</script>`;

const PAGES = [
  ['en', 'home', '/site/abc/home', '<a href="../about/">About</a>'],
  ['en', 'about', '/about', '<a href="../../../en/desktop/fr/thé/">Thé</a> <a href="./#team">Team</a>'],
  ['en', 'offer', '/offer', ''],
  ['fr', 'home', '/fr', ''],
  ['fr', 'thé', '/fr/thé', '<a href="../../../en/desktop/home/">Back</a>'],
];

export const EXPORT = {
  'Scripts/desktop.js': "window.Parameters = { currentLanguage: 'en' };",
  'Style/site.css': 'h1 { color: rgb(0, 128, 0) }',
  'Resources/images/a loaf.svg': PICTURE,
  'blog.rss': '<rss><channel><title>Crumbs</title></channel></rss>',
  '.well-known/security.txt': 'Contact: mailto:owner@bakery.test',
  'Pages/en/desktop/about/first-post.html': `<link rel="canonical" href="${OLD}/our-first-loaf"><h1>Post</h1>`,
};

for (const device of ['desktop', 'mobile']) {
  for (const [language, alias, canonical, links] of PAGES) {
    EXPORT[`Pages/${language}/${device}/${alias}/index.html`] = publishedPage({
      device,
      alias,
      html: `lang="${language}"`,
      head: `<link rel="canonical" href="${OLD}${canonical}"/><link rel="alternate" hreflang="fr" href="${OLD}/fr/thé">
        <link type="application/rss+xml" rel="alternate" href="${OLD}//feed/rss2"/>
        <meta property="og:url" content="/Resources/files/${alias}"><meta property="og:image" content="/Resources/images/a loaf.svg">
        <link rel="stylesheet" href="/Style/site.css">`,
      content: `<h1>${language} ${device} ${alias}</h1>${links}<img src="/Resources/images/a loaf.svg" alt="Loaf">
        <a href="../../../en/${device}/offer/" link_type="popup" popup_target="offer">Offer</a>`,
      bodyEnd: POPUPS,
    });
  }
}

export const configured = (files, config) => folderWith({ ...files, 'porchlight.config.json': config });

export async function built(files, config = {}, options = {}) {
  const out = newOutFolder();
  return { out, ...(await build({ site: configured(files, config), out, data: folderWith(), ...options })) };
}

/** Resolves with the origin of a stand-in for a kind of host, which holds `out` at its root unless `base` says otherwise. */
export const deploy = (standIn, out, kind, misses = []) => standIn(staticHost(out, misses, { base: '/', ...kind }));

/** One answer, with no redirect followed. */
export async function ask(url, headers = {}) {
  const response = await fetch(url, { redirect: 'manual', headers });
  const { status } = response;
  return {
    status,
    location: response.headers.get('location'),
    type: response.headers.get('content-type'),
    text: await response.text(),
  };
}
