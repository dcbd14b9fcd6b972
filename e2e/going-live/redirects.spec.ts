import { readdirSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { contentsOf } from '../build/support';
import { expect, test } from '../support/test';
import { ask, built, configured, EXPORT, NEW } from './site';

const OWN_RULES = `# Moved in spring
/about/ /Pages/en/desktop/about/ 301
/ABOUT /about
/offer /about 302
/fr/thé\t/about  302!
/café   /Pages/en/mobile/about/   # a comment
/shop/* https://shop.test/:splat?via=site 307
/posts/:year/:name /:name
/app/* /about/ 200
/gone /nowhere 404
/ /fr 302 Language=fr
`;
const FILES = { ...EXPORT, _redirects: `\ufeff${OWN_RULES.replaceAll('\n', '\r\n')}` };
const CONFIG = { publicUrl: NEW, redirects: [{ from: 'old page', to: '/about#team' }] };

test("serve follows the config's rules and the site's own", async ({ host }) => {
  const { url } = await host(FILES, CONFIG);
  const answers = {
    '/old%20page/?a=1': [301, '/about?a=1#team'],
    '/about': [200, null],
    '/offer': [200, null],
    '/fr/th%c3%a9': [302, '/about'],
    '/shop/buns/6?a=1': [307, 'https://shop.test/buns/6?via=site'],
    '/posts/2020/about': [301, '/about'],
    '/app/basket': [200, null],
    '/gone': [404, null],
    '/': [200, null],
  };
  for (const [from, expected] of Object.entries(answers)) {
    const { status, location } = await ask(url + from);
    expect([status, location], from).toEqual(expected);
  }
  expect((await ask(`${url}/app/basket`)).text).toContain('en desktop about');
  expect((await ask(`${url}/sitemap.xml`)).text).not.toContain('/fr/th');
});

test('a build writes them for both hosts that read rules, without those that a page overrides', async () => {
  const { out, warnings } = await built(FILES, CONFIG);
  const files = contentsOf(out);
  const lines = files._redirects.trim().split('\n');
  expect(lines.filter((line) => !line.endsWith('!'))).toEqual([
    '/feed/rss2 /blog.rss 200',
    '/feed/atom /blog.rss 200',
    '/ABOUT /about 301',
    '/site/abc/home / 301',
    '/home / 301',
    '/fr/home /fr 301',
    '/old%20page /about#team 301',
    '/fr/th%C3%A9 /about 302',
    '/caf%C3%A9 /about 301',
    '/shop/* https://shop.test/:splat?via=site 307',
    '/posts/:year/:name /:name 301',
    '/app/* /about/ 200',
    '/gone /nowhere 404',
    '/ /fr 302 Language=fr',
  ]);
  expect(lines).toContain('/old%20page /about#team 301!');
  expect(files['fr/thé/index.html']).toContain('content="0; url=../../about"');
  expect(files['fr/thé.html']).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('_redirects, line 11 (it has a condition)')]);
});

test('a loop or a rule to another scheme is refused by name, and the output stays', async ({ host }) => {
  const { out } = await built({ 'index.html': '<p>' });
  const before = contentsOf(out);
  const faults = [
    ['_redirects, line 2: the redirects never end: /a → /b/ → /a', { _redirects: '/a /b/\n/b /a' }],
    ['_redirects, line 1: the redirects never end', { _redirects: '/a/* /a/b/:splat' }],
    ['redirects.0: the redirects never end', {}, [{ from: '/', to: `${NEW}/` }]],
    ['_redirects, line 1: it must lead to a path', { _redirects: '/a javascript:alert(1)' }],
    ['redirects.0: it must lead to a path', {}, [{ from: '/a', to: 'ftp://files.test/a' }]],
    ['redirects.0: it must start from a path', {}, [{ from: '/a?p=1', to: '/' }]],
  ];
  for (const [message, files, redirects] of faults) {
    const site = configured({ 'index.html': '<h1>', ...files }, { publicUrl: NEW, redirects });
    await expect(build({ site, out })).rejects.toThrow(message);
    await expect(host(site)).rejects.toThrow(message);
  }
  expect(contentsOf(out)).toEqual(before);
});

test('a rule stays text in a page, and writes nothing outside the copy', async () => {
  const redirects = [
    { from: '/a', to: 'https://x.test/?"></script><b>&' },
    { from: '/x%2F..%2F..%2Fout-of-bounds', to: '/' },
  ];
  const { out } = await built({ 'index.html': '<p>' }, { redirects });
  expect(contentsOf(out)['a/index.html']).not.toContain('<b>');
  const around = readdirSync(`${out}/../..`, { recursive: true });
  expect(around.filter((name) => name.includes('out-of-bounds'))).toEqual([]);
});

test("the 404 page speaks the language of the address, in the owner's words where there are any", async ({ host }) => {
  const config = { strings: { fr: { 'notFound.title': 'Rien <ici>' } } };
  const { url } = await host(EXPORT, config);
  const files = contentsOf((await built(EXPORT, config)).out);
  const [english, french] = [await ask(`${url}/nowhere`), await ask(`${url}/fr/nowhere`)];
  expect([english.status, french.status]).toEqual([404, 404]);
  for (const html of [english.text, files['404.html']]) expect(html).toMatch(/lang="en".*<h1>Page not found/s);
  for (const html of [french.text, files['fr/404.html']])
    expect(html).toMatch(/lang="fr".*<h1>Rien &lt;ici&gt;.*href="\/fr\/"/s);
});
