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

test("a page gets its own language's strings and no others, and the owner's win", async ({ page, host, standIn }) => {
  const requests = recordRequests(page, /strings-/);
  const { out } = await built(SITE, CONFIG, { optimize: true });
  for (const origin of [(await host(SITE, CONFIG)).url, await deploy(standIn, out, HOST_KINDS.Vercel)]) {
    for (const [path, names, files] of [
      ['/', ['Menú', 'Aceptar'], ['es']],
      ['/he.html', ['תפריט'], ['he']],
      ['/de.html', ['Gerne', 'Ablehnen'], ['de']],
      ['/en.html', ['Accept'], []],
    ]) {
      await page.goto(origin + path);
      for (const name of names) await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
      expect(requests.splice(0).map((request) => /strings-(\w+)/.exec(request.url())[1])).toEqual(files);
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
