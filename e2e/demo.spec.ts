import { globSync } from 'tinyglobby';
import { expectUsable } from './accessibility/checks';
import { NARROW } from './support/demo-journeys';
import { expect, PHONE, startAllWidgets, test } from './support/test';

test.use({ ...PHONE, viewport: NARROW, reducedMotion: 'reduce' });

for (const file of globSync('**/*.html', { cwd: 'demo/site' })) {
  test(`the demo's ${file} is whole, accessible and still, at 320 px`, async ({ page, visit, logs }) => {
    const missing = [];
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
    await visit('demo/site', { path: `/${file}` });
    await startAllWidgets(page);
    await expectUsable(page);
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
