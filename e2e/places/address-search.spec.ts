import { expect, expectAccessible, test } from '../support/test';
import { geocoderStandIn, nominatimEntry, pageWith } from './support';

const PAGE = pageWith(`<form><div data-address-search="Deliver to"></div></form>
  <script>addEventListener('porchlight:address', ({ detail }) => (window.chosen = detail))</script>`);
const feature = (full_address, ...coordinates) => ({ geometry: { coordinates }, properties: { full_address } });

for (const renderer of ['react', 'lite']) {
  test.describe(renderer, () => {
    test('suggests while typing, ignores an overtaken reply, and works by keyboard', async ({
      page,
      visit,
      standIn,
    }) => {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const { url, queries } = await geocoderStandIn(standIn, async ({ q }) => {
        if (q === 'Oak') return held.then(() => [200, { features: [feature('Oak Rd', 1, 1)] }]);
        return [200, { features: [feature('1 Elm St', 11.5, 48.1), feature('<b>2</b> Elm St', 0, 5)] }];
      });
      await visit(PAGE, { config: { renderer, geocoder: { provider: 'mapbox', url, key: 'k' } } });
      const field = page.getByRole('combobox', { name: 'Deliver to' });
      await field.fill('Oak');
      await expect.poll(() => queries.length).toBe(1);
      await field.fill('Elm');
      await expect(page.getByRole('status')).toHaveText('Addresses found: 2');
      const late = page.waitForEvent('requestfinished');
      release();
      await late;
      await expectAccessible(page);
      await page.getByRole('link', { name: '© Mapbox' }).click({ trial: true });
      await expect(page.getByRole('option')).toHaveText(['1 Elm St', '<b>2</b> Elm St']);

      await field.press('ArrowUp');
      const highlighted = page.getByRole('option', { selected: true });
      await expect(field).toHaveAttribute('aria-activedescendant', await highlighted.getAttribute('id'));
      await field.press('Enter');
      await expect(field).toHaveValue('<b>2</b> Elm St');
      await expect(field).toHaveAttribute('aria-expanded', 'false');
      expect(await page.evaluate(() => chosen)).toMatchObject({ x: 0, y: 5, label: '<b>2</b> Elm St' });

      await field.press('Enter');
      await expect(field).toHaveAttribute('aria-expanded', 'true');
      await field.press('Escape');
      await expect(page.getByRole('option')).toHaveCount(0);
      expect(queries.map(({ autocomplete }) => autocomplete)).toEqual(['true', 'true', 'false']);
    });

    test('asks Nominatim only on submit, and says when it has nothing or fails', async ({
      page,
      visit,
      standIn,
      logs,
    }) => {
      await page.clock.install();
      const replies = { Elm: [200, [nominatimEntry('1 Elm St', 48.1, 11.5)]], Nowhere: [200, []], Blocked: [403, ''] };
      const { url, queries } = await geocoderStandIn(standIn, ({ q }) => replies[q]);
      await visit(PAGE, { config: { renderer, geocoder: { provider: 'openstreetmap', url } } });
      const field = page.getByRole('combobox');
      await field.fill('Never sent');
      await page.clock.runFor(2000);
      await field.fill('Elm');
      await page.getByRole('button', { name: 'Search' }).click();
      await page.getByRole('option').click();
      expect(await page.evaluate(() => chosen)).toMatchObject({ x: 11.5, y: 48.1 });

      for (const [query, message] of [
        ['Nowhere', 'No address found.'],
        ['Blocked', 'not available right now'],
      ]) {
        await page.clock.runFor(1000);
        await field.fill(query);
        await field.press('Enter');
        await expect(page.getByRole('status')).toContainText(message);
      }
      await expect(page.getByRole('status').getByRole('link')).toHaveAttribute('href', /query=Blocked$/);
      expect(queries.map(({ q }) => q)).toEqual(['Elm', 'Nowhere', 'Blocked']);
      expect(logs).toEqual([expect.stringMatching(/address search failed: .*refused.*403/)]);
    });
  });
}

test('in opt-in mode the address is sent only after the visitor agrees', async ({ page, visit, standIn }) => {
  const { url, queries } = await geocoderStandIn(standIn, () => [200, [nominatimEntry('1 Elm St', 48.1, 11.5)]]);
  await visit(PAGE, { config: { consent: 'opt-in', geocoder: { provider: 'openstreetmap', url } } });
  await page.getByRole('combobox').fill('Elm');
  await page.keyboard.press('Enter');
  const agree = page.getByRole('button', { name: 'Load OpenStreetMap' });
  await expect(agree).toBeVisible();
  expect(queries).toEqual([]);
  await agree.click();
  await expect(page.getByRole('option')).toHaveText('1 Elm St');
  await expect(page.getByRole('combobox')).toBeFocused();
});

test('suggestions do not open once the visitor has left the field', async ({ page, visit, standIn }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { url, queries } = await geocoderStandIn(standIn, () =>
    held.then(() => [200, { features: [feature('Oak Rd', 1, 1)] }]),
  );
  await visit(PAGE, { config: { geocoder: { provider: 'mapbox', url, key: 'k' } } });
  await page.getByRole('combobox').fill('Oak');
  await expect.poll(() => queries.length).toBe(1);
  await expect(page.getByRole('status')).toHaveText('Searching…');
  await page.keyboard.press('Tab');
  release();
  await expect(page.getByRole('status')).toHaveText('');
  await expect(page.getByRole('option')).toHaveCount(0);
});

test('a geocoder that allows one request a second is not retried', async ({ page, visit, standIn }) => {
  const { url, queries } = await geocoderStandIn(standIn, () => [503, '']);
  await visit(PAGE, { config: { geocoder: { provider: 'openstreetmap', url } } });
  await page.getByRole('combobox').fill('Elm');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('not available right now');
  expect(queries).toHaveLength(1);
});
