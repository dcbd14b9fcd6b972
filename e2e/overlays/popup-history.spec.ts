import { contactForm, field } from '../forms/markup';
import { publishedPage } from '../support/pages';
import { expect, link, pressButton, test } from '../support/test';
import { offerPage, pageWithPopup } from './popup-pages';

const FORM = contactForm({ fields: field(0, 'Name', '<input NAME>'), success: 'data-success-page="thanks"' });
const siteWith = (home) => ({
  'before.html': publishedPage({ alias: 'before', content: '<a href="/">Enter</a>' }),
  'index.html': pageWithPopup(home),
  'offer/index.html': offerPage(`<a href="/thanks/">Onward</a> <a href="/#team">Team</a>${FORM}`),
  'thanks/index.html': publishedPage({ alias: 'thanks', content: '<h1>Thanks</h1>' }),
});
const goBack = (page) => page.evaluate(() => history.back());
const layersInEntry = (page) => page.evaluate(() => history.state?.porchlightLayers ?? 0);

async function send(page) {
  await page.getByLabel('Name').fill('Demo');
  await pressButton(page, 'Send');
}

const WAYS_OUT = {
  Back: [goBack],
  Escape: [(page) => page.keyboard.press('Escape')],
  'a link to the page behind': [(page) => link(page, 'Team').click(), /#team$/],
  'a link to another page': [(page) => link(page, 'Onward').click(), /thanks/],
  "a form's success page": [send, /thanks/],
};

for (const [name, [leave, destination]] of Object.entries(WAYS_OUT)) {
  test(`leaving a popup by ${name} leaves no idle step in the history`, async ({ page, visit }) => {
    const { url } = await visit(siteWith(), { path: '/before.html' });
    await link(page, 'Enter').click();
    await link(page, 'offer').click();
    await expect(link(page, 'Onward')).toBeVisible();
    await leave(page);
    if (destination) {
      await expect(page).toHaveURL(destination);
      await page.goBack();
    }
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveURL(`${url}/`);
    await expect.poll(() => layersInEntry(page)).toBe(0);
    await page.goBack();
    await expect(page).toHaveURL(/before/);
  });
}

test('a popup that nobody asked for takes a step of Back only once the visitor uses it', async ({ page, visit }) => {
  // Playwright's own evaluations count as a press.
  const script = `Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } });
    porchlight.open('popup', { name: 'offer' })`;
  const { url } = await visit(siteWith({ script }));
  await expect(link(page, 'Onward')).toBeVisible();
  expect(await layersInEntry(page)).toBe(0);
  await page.getByLabel('Name').click();
  await goBack(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(`${url}/`);
});

test("a link to a whole page of the owner's is followed, and Back returns in one step", async ({ page, visit }) => {
  const own = '<!doctype html><title>Own page</title><header><nav><a href="/">Home</a></nav></header><h1>Offer</h1>';
  const { url } = await visit({ ...siteWith(), 'offer/index.html': own }, { path: '/before.html' });
  await link(page, 'Enter').click();
  await link(page, 'offer').click();
  await expect(page).toHaveTitle('Own page');
  await page.goBack();
  await expect(page).toHaveURL(`${url}/`);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(/before/);
});
