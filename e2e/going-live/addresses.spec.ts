import { build } from '../../dist/host.js';
import { contentsOf, newOutFolder } from '../build/support';
import { publishedPage } from '../support/pages';
import { HOST_KINDS } from '../support/static-host';
import { expect, test } from '../support/test';
import { ask, built, configured, deploy, EXPORT, NEW, OLD } from './site';

const ADDRESSES = ['/', '/about', '/fr', '/fr/th%C3%A9', '/our-first-loaf'];
const canonicalsIn = (html) => [...html.matchAll(/rel="canonical" href="(.*?)"/g)].map(([, url]) => url);
const locationsIn = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);

async function expectAddresses(origin, addresses, where) {
  expect(locationsIn((await ask(`${origin}/sitemap.xml`)).text), where).toEqual(addresses.map((path) => NEW + path));
  for (const address of addresses) {
    const { status, text } = await ask(origin + address);
    expect([status, canonicalsIn(text)], `${where}: ${address}`).toEqual([200, [NEW + address]]);
  }
}

async function everywhere({ host, standIn }, files, config) {
  const { out } = await built(files, config);
  const origins = { serve: (await host(files, config)).url };
  for (const [name, kind] of Object.entries(HOST_KINDS)) origins[name] = await deploy(standIn, out, kind);
  return origins;
}

test('each page answers at its old address with no redirect, and names it', async ({ host, standIn }) => {
  const { 'a plain web server': _, ...origins } = await everywhere({ host, standIn }, EXPORT, { publicUrl: NEW });
  for (const [where, origin] of Object.entries(origins)) {
    await expectAddresses(origin, ADDRESSES, where);
    const { text } = await ask(`${origin}/about`);
    expect(text, where).toContain(`hreflang="fr" href="${NEW}/fr/th%C3%A9"`);
    expect(text, where).toContain(`property="og:url" content="${NEW}/about"`);
    expect(text, where).toContain(`property="og:image" content="${NEW}/Resources/images/a%20loaf.svg"`);
    expect(text, where).toContain(`href="${NEW}/feed/rss2"`);
    expect((await ask(`${origin}/robots.txt`)).text).toContain(`Sitemap: ${NEW}/sitemap.xml`);
    for (const feed of ['rss2', 'atom']) expect((await ask(`${origin}/feed/${feed}`)).text).toContain('Crumbs');
    expect((await ask(`${origin}/.well-known/security.txt`)).status, where).toBe(200);
  }
});

test('with trailingSlash they answer on a server that always adds the slash', async ({ host, standIn }) => {
  const origins = await everywhere({ host, standIn }, EXPORT, { publicUrl: NEW, trailingSlash: true });
  const addresses = ADDRESSES.map((address) => address.replace(/\/?$/, '/'));
  for (const where of ['serve', 'a plain web server']) await expectAddresses(origins[where], addresses, where);
});

test('a saved copy gets back the addresses that its mirror changed', async ({ host, standIn }) => {
  const saved = (canonical) => publishedPage({ head: canonical ? `<link rel="canonical" href="${canonical}">` : '' });
  const files = {
    'index.html': saved(`${OLD}/`),
    'about.html': saved('about.html'),
    camping: saved(`${OLD}/camping`),
    'R&D.html': saved(),
    'hand-made/index.html': '<title>By hand</title>',
    'about-copy.html': saved(`${OLD}/about`),
    'posts/a-draft.html': saved(`${OLD}/rye`),
    'posts/rye.html': saved(`${OLD}/rye`),
    'was-gone.html': saved(`${OLD}/dmPageNotFound`),
    'guest.html': saved('https://elsewhere.test/about'),
    'hidden.html': '<meta name="ROBOTS" content="noindex">',
  };
  const origins = await everywhere({ host, standIn }, files, { publicUrl: NEW });
  for (const where of ['serve', 'GitHub Pages', 'Vercel']) {
    const sitemap = locationsIn((await ask(`${origins[where]}/sitemap.xml`)).text);
    expect(sitemap).toEqual(
      ['/', '/R&amp;D', '/about', '/camping', '/hand-made/', '/posts/a-draft', '/rye'].map((path) => NEW + path),
    );
    for (const [address, canonical] of [
      ['/about', `${NEW}/about`],
      ['/camping', `${NEW}/camping`],
      ['/R&D', `${NEW}/R&amp;D`],
      ['/hand-made/', `${NEW}/hand-made/`],
      ['/about-copy.html', `${NEW}/about`],
      ['/guest.html', 'https://elsewhere.test/about'],
    ])
      expect(canonicalsIn((await ask(origins[where] + address)).text), `${where}: ${address}`).toEqual([canonical]);
  }
});

test('under serve, every other address of a page leads to its own', async ({ host }) => {
  const { url } = await host(EXPORT, { publicUrl: NEW });
  const moves = {
    '/about/?from=mail': '/about?from=mail',
    '/about/index.html': '/about',
    '/About': '/about',
    '/en/about/': '/about',
    '/home/': '/',
    '/site/abc/home': '/',
    '/fr/home/': '/fr',
    '/about/first-post.html': '/our-first-loaf',
    '/our-first-loaf/': '/our-first-loaf',
  };
  for (const [from, location] of Object.entries(moves))
    expect(await ask(url + from), from).toMatchObject({ status: 301, location });
  const copy = await ask(`${url}/Pages/en/mobile/about/`);
  expect([copy.status, canonicalsIn(copy.text)]).toEqual([200, [`${NEW}/about`]]);
  expect((await ask(`${url}/about?dm_device=mobile`)).text).toContain('en mobile about');
});

test("a site's own sitemap and robots file stay", async ({ host }) => {
  const files = { ...EXPORT, 'sitemap.xml': 'own map', 'robots.txt': 'own rules' };
  expect((await ask(`${(await host(files, { publicUrl: NEW })).url}/sitemap.xml`)).text).toBe('own map');
  const { out } = await built(files, { publicUrl: NEW });
  expect(contentsOf(out)).toMatchObject({ 'sitemap.xml': 'own map', 'robots.txt': 'own rules' });
});

test("a publicUrl that names the forms' host is not taken for the copy's", async () => {
  const config = { publicUrl: 'https://forms.bakery.test', forms: { host: 'https://forms.bakery.test' } };
  const { out, warnings } = await built(EXPORT, config);
  expect(warnings).toEqual([expect.stringContaining('--public-url')]);
  expect(canonicalsIn(contentsOf(out)['about/index.html'])).toEqual([`${OLD}/about`]);
  const given = await built(EXPORT, config, { publicUrl: `${NEW}/shop/` });
  expect(canonicalsIn(contentsOf(given.out)['about.html'])).toEqual([`${NEW}/shop/about`]);
});

test('building from such a build changes nothing', async () => {
  const redirects = [
    { from: '/old', to: '/about' },
    { from: '/news/*', to: '/:splat' },
  ];
  const files = { ...EXPORT, '404.html': '<link rel="stylesheet" href="Style/site.css"><a href="/about">About</a>' };
  for (const [site, publicUrl] of [
    [EXPORT, NEW],
    [files, `${NEW}/shop`],
  ]) {
    const [first, second] = [newOutFolder(), newOutFolder()];
    await build({ site: configured(site, { publicUrl, redirects }), out: first });
    await build({ site: first, out: second });
    expect(contentsOf(second)).toEqual(contentsOf(first));
  }
});

test('a link in another case or Unicode form is served, and mended in a build', async ({ host, standIn }) => {
  const loose = (text) => text.normalize('NFD');
  const links = [loose('café.html'), 'CAFÉ.html', 'Café', `img/${loose('Été')}.PNG`, 'IMG/noël.png'];
  const files = {
    'index.html': `${links.map((href) => `<a href="${href}"></a>`).join('')}<script>show("/IMG/été.png")</script>`,
    'café.html': '<p>',
    'img/été.png': 'png',
    [loose('img/Noël.png')]: 'png',
  };
  for (const origin of [(await host(files)).url, await deploy(standIn, (await built(files)).out, HOST_KINDS.Vercel)]) {
    const urls = [...(await ask(origin)).text.matchAll(/(?:<a href=|show\()"(.*?)"/g)].map(([, url]) => url);
    expect(urls).toHaveLength(6);
    for (const url of urls) expect((await ask(new URL(url, origin))).status, url).toBe(200);
  }
});
