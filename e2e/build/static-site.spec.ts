import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { fillEnquiry, pressSend, readInbox } from '../forms/support';
import { SUB_PATH, staticHost } from '../support/static-host';
import { test as base, expect, PHONE, TABLET, widgetsSettled } from '../support/test';
import { EXPORT_THAT_REDIRECTS, OWN_EXPORT } from './own-export';
import { newOutFolder } from './support';

const test = base.extend({
  /** A static host with nothing on it until `deploy` builds the export there. A request that it cannot answer fails the test. */
  cdn: async ({ standIn }, use) => {
    const [out, misses] = [newOutFolder(), []];
    const origin = await standIn(staticHost(out, misses));
    const deploy = (config = {}) =>
      build({ site: folderWith({ ...OWN_EXPORT, 'porchlight.config.json': config }), out });
    await use({ origin, root: origin + SUB_PATH, deploy });
    expect(misses).toEqual([]);
  },
});

const REPLACED = "The export's own pages took the place of index.html.";
const headingOf = (page) => page.locator('h1').first();

for (const [name, options, device] of [
  ['phone', PHONE, 'mobile'],
  ['tablet', TABLET, 'desktop'],
  ['desktop', {}, 'desktop'],
]) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test('a built export works under a sub-path', async ({ page, cdn, logs }) => {
      await cdn.deploy();
      await page.goto(`${cdn.root}?from=flyer`);
      await expect(headingOf(page)).toHaveText(`en ${device} home`);
      await expect(page).toHaveURL(`${cdn.root}?from=flyer`);
      await widgetsSettled(page);

      await expect(page.getByText('Slide red')).toBeVisible();
      await page.locator('.dmImageSlider').getByRole('button', { name: /next/i }).click();
      await expect(page.getByText('Slide blue')).toBeVisible();

      await page.locator('.layout-container a').click();
      await expect(page.locator('img.pswp__img').last()).toHaveJSProperty('naturalWidth', 400);
      await page.goBack();
      await expect(page.locator('.pswp--open')).toHaveCount(0);

      await page.getByText('See the offer').click();
      await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(`en ${device} offer`);
      await expect(page.getByAltText('Buns')).toHaveJSProperty('naturalWidth', 400);
      await page.keyboard.press('Escape');

      await page.getByRole('link', { name: 'Thé' }).click();
      await expect(headingOf(page)).toHaveText(`fr ${device} thé glacé`);
      await expect(page).toHaveURL(`${cdn.root}fr/th%C3%A9%20glac%C3%A9/`);
      await page.getByRole('link', { name: 'Back' }).click();
      await expect(page).toHaveURL(cdn.root);
      await widgetsSettled(page);

      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('link', { name: 'Other' }).click();
      await expect(headingOf(page)).toHaveText('en desktop about');
      await expect(page).toHaveURL(`${cdn.root}about/`);
      expect(logs).toEqual([]);
    });
  });
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test('its form reaches a host on another origin', async ({ page, cdn, host }) => {
      const inbox = await host({ 'index.html': '<p>' }, { allowedOrigins: [cdn.origin] });
      expect((await cdn.deploy({ forms: { host: inbox.url } })).warnings).toEqual([REPLACED]);
      await page.goto(`${cdn.root}about/`);
      await page.locator('[name=dmform-0]').fill('Test Visitor');
      await pressSend(page);
      await expect(page.getByText(/thank you/i).first()).toBeVisible();
      expect(readInbox(inbox.data)).toMatchObject([{ answers: { Name: 'Test Visitor' } }]);
    });
  });
}

test('with no endpoint the build warns, and the form says so and keeps the text', async ({ page, cdn }) => {
  expect((await cdn.deploy()).warnings).toEqual([expect.stringContaining('forms.host or forms.service'), REPLACED]);
  await page.goto(`${cdn.root}about/`);
  await fillEnquiry(page, { Name: 'Test Visitor' });
  await pressSend(page);
  await expect(page.locator('.dmform-error')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('Test Visitor');
});

test("an owner's redirect by width reaches the other device's copy, built or served", async ({
  page,
  host,
  standIn,
}) => {
  const [site, out] = [folderWith(EXPORT_THAT_REDIRECTS), newOutFolder()];
  await build({ site, out });
  for (const root of [(await standIn(staticHost(out))) + SUB_PATH, `${(await host(site)).url}/`]) {
    for (const [width, path, heading] of [
      [500, 'about/', 'en mobile about'],
      [900, '?dm_device=mobile', 'en desktop home'],
    ]) {
      await page.setViewportSize({ width, height: 600 });
      await page.goto(root + path, { waitUntil: 'commit' });
      await expect(headingOf(page)).toHaveText(heading);
    }
  }
});
