import { readdirSync, readFileSync } from 'node:fs';
import { drawerMarkup, publishedPage } from '../support/pages';
import { HOST_KINDS } from '../support/static-host';
import { expect, recordRequests, test } from '../support/test';
import { ask, built, deploy } from './site';

const pageIn = (language) => publishedPage({ html: `lang="${language}"`, shell: drawerMarkup() });
const SITE = {
  'index.html': pageIn('es-MX'),
  'he.html': pageIn('he'),
  'de.html': pageIn('de'),
  'en.html': pageIn('en'),
};
const CONFIG = { consent: 'opt-in', strings: { de: { 'consent.accept': 'Gerne' } } };

/** Told by their words, since an optimised page has them in the runtime's own file. */
async function languagesIn(scripts, request) {
  const texts = await Promise.all(scripts.map(async (script) => (await request.get(script.url())).text()));
  const phraseOf = (language) => JSON.parse(readFileSync(`translations/${language}.json`))['navigation.backToTop'];
  const languages = readdirSync('translations').flatMap((file) => /^(\w+)\.json$/.exec(file)?.[1] ?? []);
  return languages.filter((language) => texts.some((text) => text.includes(phraseOf(language))));
}

test("a page gets its own language's strings and no others, and the owner's win", async ({
  page,
  host,
  standIn,
  request,
}) => {
  const requests = recordRequests(page, /strings-|porchlight\.js/);
  const { out } = await built(SITE, CONFIG, { optimize: true });
  for (const origin of [(await host(SITE, CONFIG)).url, await deploy(standIn, out, HOST_KINDS.Vercel)]) {
    for (const [path, names, languages] of [
      ['/', ['Menú', 'Aceptar'], ['es']],
      ['/he.html', ['תפריט'], ['he']],
      ['/de.html', ['Gerne', 'Ablehnen'], ['de']],
      ['/en.html', ['Accept'], []],
    ]) {
      await page.goto(origin + path);
      for (const name of names) await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
      expect(await languagesIn(requests.splice(0), request)).toEqual(languages);
    }
    expect((await ask(`${origin}/nowhere`)).text).toMatch(/lang="es-MX".*Página no encontrada/s);
  }
});

test('the receipt for a browser without scripts is translated too', async ({ host, request }) => {
  const { url } = await host(SITE);
  const reply = await request.post(url, {
    form: { 'dmform-0': 'Six buns' },
    headers: { 'accept-language': 'pl,en;q=0.5' },
  });
  expect(await reply.text()).toContain('Wiadomość została wysłana');
});

test("the builder's English label gives way to the page's language", async ({ page, visit }) => {
  const shell = drawerMarkup().replace('class="layout-drawer-hamburger', 'aria-label="menu opener" $&');
  await visit(publishedPage({ shell, html: 'lang="es"' }));
  await expect(page.locator('.layout-drawer-hamburger')).toHaveAccessibleName('Menú');
});
