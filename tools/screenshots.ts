// Takes the README's pictures of the demo. Run `npm run build:demo` first.
import { chromium, type Page } from '@playwright/test';
import { startHost } from '../perf/start-host';
import { quickLaunchOptions } from './chromium';

const DESKTOP = { viewport: { width: 1200, height: 780 }, deviceScaleFactor: 0.8 };
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 0.8, isMobile: true, hasTouch: true };

const SHOTS = [
  {
    name: 'gallery',
    device: DESKTOP,
    path: '/gallery',
    prepare: (page: Page) => page.locator('.photo-gallery-done').first().waitFor(),
  },
  {
    name: 'drawer',
    device: PHONE,
    path: '/',
    async prepare(page: Page) {
      // A tap would leave its highlight in the picture.
      await page.getByRole('button', { name: 'Menu' }).dispatchEvent('click');
      await page.locator('.layout-drawer[open]').waitFor();
    },
  },
  {
    name: 'popup',
    device: PHONE,
    path: '/classes',
    async prepare(page: Page) {
      await page.getByRole('link', { name: 'Book a place' }).tap();
      await page.getByRole('textbox', { name: 'Name' }).fill('Demo Visitor');
      await page.getByRole('textbox', { name: 'Email' }).fill('demo@example');
      await page.getByRole('textbox', { name: 'Email' }).press('Enter');
      await page.locator('[aria-invalid=true]').first().waitFor();
    },
  },
];

const host = await startHost('demo/site');
const browser = await chromium.launch(quickLaunchOptions);
for (const shot of SHOTS) {
  const page = await browser.newPage({ ...shot.device, reducedMotion: 'reduce' });
  await page.goto(host.url + shot.path, { waitUntil: 'networkidle' });
  await shot.prepare(page);
  await page.screenshot({ path: `docs/images/${shot.name}.jpg`, quality: 80, animations: 'disabled' });
  await page.close();
}
await browser.close();
await host.close();
