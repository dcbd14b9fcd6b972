import { publishedPage, TALL_CONTENT } from '../support/pages';
import { afterNextPaint, expect, expectAccessible, expectLog, test } from '../support/test';

const PAGE = publishedPage({ content: TALL_CONTENT });
const barOf = (page) => page.locator('#d-notification-bar');
const notify = (page, options) => page.evaluate((given) => runtime.notify(given), options);
const containerTop = async (page) => (await page.locator('#dm-outer-wrapper').boundingBox()).y;

test.describe('a bar', () => {
  test.beforeEach(({ visit }) => visit(PAGE, { config: { strings: { es: { 'notification.dismiss': 'Cerrar' } } } }));

  test('a bottom bar lies over the page, reports its link and is dismissed by keyboard', async ({ page }) => {
    const before = await containerTop(page);
    await page.evaluate(() => {
      window.heard = [];
      dmAPI.subscribeToAllEvents((key, value) => heard.push([key, value]));
    });
    await notify(page, { markup: 'We are <a href="#top">open</a>', background: 'rgb(0, 0, 90)', ruleId: 7 });
    await expect(barOf(page)).toBeInViewport({ ratio: 0.99 });
    await expect(barOf(page)).toHaveCSS('background-color', 'rgb(0, 0, 90)');
    expect((await barOf(page).boundingBox()).y).toBeGreaterThan(600);
    expect(await containerTop(page)).toBe(before);
    await expect(page.locator('html')).toHaveCSS('scroll-padding-bottom', /^\d\dpx/);
    await expectAccessible(page, '#d-notification-bar');

    await page.getByRole('link', { name: 'open' }).click();
    await page.getByRole('link', { name: 'Behind' }).focus();
    await page.getByRole('button', { name: 'Dismiss' }).press('Enter');
    await expect(barOf(page)).toHaveCount(0);
    await expect(page.getByRole('link', { name: 'Behind' })).toBeFocused();
    expect(await page.evaluate(() => heard)).toEqual([
      ['NOTIFICATION_LINK_CLICK', 7],
      ['NOTIFICATION_LINK_CLOSE', 7],
    ]);
  });

  test('a top bar moves the container by its height, at every width, until dismissed', async ({ page }) => {
    const before = await containerTop(page);
    const slack = async () =>
      Math.round((await containerTop(page)) - before - (await barOf(page).boundingBox()).height);
    await notify(page, { markup: 'Fresh bread every morning. '.repeat(5), shouldMoveContainer: true });
    await expect.poll(slack).toBe(0);
    const wideHeight = (await barOf(page).boundingBox()).height;
    await page.setViewportSize({ width: 360, height: 720 });
    expect((await barOf(page).boundingBox()).height).toBeGreaterThan(wideHeight);
    await expect.poll(slack).toBe(0);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await expect.poll(() => containerTop(page)).toBe(before);
  });

  test('it waits for its delay, and goes after its duration unless it has the focus', async ({ page }) => {
    // Away from the top corner, since a hovered bar stays too.
    await page.mouse.move(300, 400);
    await page.clock.install();
    await notify(page, { markup: 'Soon', delay: '100', duration: 200, position: 'top' });
    await page.clock.fastForward(60_000);
    await expect(barOf(page)).toHaveCount(0);
    await page.clock.fastForward(40_000);
    await expect(barOf(page)).toBeInViewport({ ratio: 0.99 });

    await page.getByRole('button', { name: 'Dismiss' }).focus();
    await afterNextPaint(page);
    await page.clock.fastForward(300_000);
    await expect(barOf(page)).toBeVisible();
    await page.getByRole('link', { name: 'Behind' }).focus();
    await afterNextPaint(page);
    await page.clock.fastForward(200_000);
    await expect(barOf(page)).toHaveCount(0);
  });

  test('a second bar replaces the first', async ({ page }) => {
    await notify(page, { markup: 'First', shouldMoveContainer: true });
    await expect(barOf(page)).toContainText('First');
    await notify(page, { markup: 'Second' });
    await expect(barOf(page)).toHaveText(['Second×']);
    await expect(barOf(page)).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('#dm-outer-wrapper')).not.toHaveClass(/showing-message--top/);
  });

  test("its label follows the page's language", async ({ page }) => {
    await notify(page, { markup: 'Hola' });
    await expect(page.getByRole('button', { name: 'Dismiss' })).toBeVisible();
    await page.evaluate(() => {
      document.documentElement.lang = 'es-MX';
      porchlight.refreshState();
    });
    await expect(page.getByRole('button', { name: 'Cerrar' })).toBeVisible();
  });

  test('a bar that throws while drawing is logged, and the next one works', async ({ page, logs }) => {
    await page.evaluate(() =>
      runtime.notify({
        markup: 'Broken',
        get background() {
          throw new Error('no colour');
        },
      }),
    );
    await expectLog(logs, 'notification-bar: could not draw: no colour');
    await notify(page, { markup: 'Fine' });
    await expect(barOf(page)).toContainText('Fine');
  });
});

test("a bar is set in the font of the site's text, and never in the browser's serif", async ({ page, visit }) => {
  for (const [css, font] of [
    ['.dmBody p{font-family:Lato}', 'Lato, sans-serif'],
    ['', 'sans-serif'],
  ]) {
    await visit(publishedPage({ head: `<style>${css}</style>`, content: '<p>Welcome</p>' }));
    await page.evaluate(() => runtime.notify({ markup: '<p>We use cookies</p>' }));
    await expect(page.getByText('We use cookies')).toHaveCSS('font-family', font);
  }
});
