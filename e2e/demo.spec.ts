import { globSync } from 'tinyglobby';
import { expect, expectAccessible, PHONE, test } from './support/test';

test.use({ ...PHONE, reducedMotion: 'reduce' });

for (const file of globSync('**/*.html', { cwd: 'demo/site' })) {
  test(`the demo's ${file} is whole and accessible`, async ({ page, visit, logs }) => {
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
    await visit('demo/site', { path: `/${file}` });
    await expectAccessible(page);
    expect({ missing, logs }).toEqual({ missing: [], logs: [] });
  });
}

test("the demo's menu and notification work", async ({ page, visit }) => {
  await visit('demo/site');
  await page.getByRole('button', { name: 'Studio news' }).tap();
  await expect(page.getByRole('link', { name: 'Plan a visit' })).toBeInViewport();
  await page.getByRole('button', { name: 'Menu', exact: true }).tap();
  await page.getByRole('dialog').getByRole('link', { name: 'Classes' }).tap();
  await expect(page).toHaveTitle(/^Classes/);
});
