import { LOG_IN_PATH } from '../../adapters/platform/members';
import { expect, startAllWidgets, test } from '../support/test';
import { demoConfig } from './support';

/** As Chrome does: each text node, now or later, is replaced by two `font` elements around a new one. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    for (const node of found) {
      if (!node.data.trim() || node.parentElement.closest('font,script,style,textarea,[translate=no]')) continue;
      const outer = document.createElement('font');
      outer.appendChild(document.createElement('font')).append(node.data.toUpperCase());
      node.replaceWith(outer);
    }
  }
  addEventListener('DOMContentLoaded', () => {
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
    translate();
  });
}

for (const renderer of ['react', 'lite']) {
  test(`on a page that the browser translates, ${renderer} widgets go on changing their text`, async ({
    page,
    host,
    logs,
  }) => {
    const { url } = await host('demo/site', demoConfig({ renderer }));
    await page.addInitScript(translatePage);
    const press = (name) => page.getByRole('button', { name }).first().click();
    async function open(path) {
      await page.goto(url + path);
      await startAllWidgets(page);
    }

    await open('/stockists');
    const search = page.locator('.porchlight-address');
    await press('Find nearest location');
    await expect(page.getByRole('alert')).toContainText('PERMISSION');
    await search.getByRole('combobox').fill('Kiln');
    await press('Search');
    await expect(search.getByRole('status')).toHaveText('ADDRESSES FOUND: 3');
    await page.getByRole('option').first().click();
    await expect(page.getByRole('alert')).toBeEmpty();
    const nearest = await page.locator('.dmGeoSVTitle').textContent();
    await press('Search');
    await page.getByRole('option').last().click();
    await expect(page.locator('.dmGeoSVTitle')).not.toHaveText(nearest);
    const chosen = await page.locator('.dmGeoSVTitle').textContent();
    await press('See all');
    await expect(page.locator('.dmGeoMLocItemTitle').first()).toHaveText(chosen);

    await open('/calendar');
    const month = await page.locator('.calendar-month').textContent();
    await press('Next month');
    await expect(page.locator('.calendar-month')).not.toHaveText(month);

    await open('/members');
    await press('I already have an account');
    await page.getByRole('textbox', { name: 'Email' }).fill('visitor@example.com');
    await page.getByLabel('Password').fill('not the password');
    for (const [status, words] of [
      [401, /PASSWORD/],
      [429, /TOO MANY/],
    ]) {
      await page.route(`**${LOG_IN_PATH}`, (route) => route.fulfill({ status }));
      await page.locator('.dmSignup [type=submit]').click();
      await expect(page.getByRole('alert')).toHaveText(words);
    }

    await open('/gallery');
    await press('Summer fair');
    await expect(page.locator('.dmFacebookGallery a.thumb').first()).toBeVisible();
    await press('Back to albums');
    await expect(page.getByRole('button', { name: 'Glaze tests' })).toBeVisible();
    expect(logs).toEqual([]);
  });
}
