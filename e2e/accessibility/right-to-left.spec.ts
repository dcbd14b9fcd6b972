import { readInbox } from '../forms/support';
import { NARROW } from '../support/demo-journeys';
import { expect, startAllWidgets, test } from '../support/test';
import { expectUsable } from './checks';

test.use({ reducedMotion: 'reduce', viewport: NARROW });

/** Whatever would be read out in Latin letters, and is not marked as English. */
async function expectAllInArabic(page) {
  const latin = await page.evaluate(() =>
    [...document.querySelectorAll('body :not(script, style, [lang=en], [lang=en] *)')]
      .flatMap((element) => [
        ...['aria-label', 'aria-roledescription', 'title', 'alt'].map((name) => element.getAttribute(name)),
        ...[...element.childNodes].map(({ nodeValue }) => nodeValue),
      ])
      .filter((text) => /[a-z]{2}/i.test(text ?? '')),
  );
  expect(latin).toEqual([]);
}

test("the demo's Arabic page is mirrored, and its widgets speak Arabic", async ({ page, visit, logs }) => {
  const { data } = await visit('demo/site', { path: '/menus-ar' });
  await startAllWidgets(page);
  const button = (name) => page.getByRole('button', { name });

  await button('القائمة').click();
  await page.getByRole('dialog').getByRole('link', { name: 'المعرض' }).click();
  const leftOf = async (name) => (await button(name).boundingBox()).x;
  expect(await leftOf('مزهرية وكوب')).toBeGreaterThan(await leftOf('وعاء الفطور'));

  await button('مزهرية وكوب').click();
  await expect(button('الصورة التالية')).toBeAttached();
  await expectAllInArabic(page);
  await expectUsable(page);
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/pid=2$/);
  await expect(page.getByRole('dialog')).toContainText('2 / 4');
  expect(await leftOf('الصورة التالية')).toBeLessThan(await leftOf('الصورة السابقة'));
  await button('إغلاق').click();

  expect(await leftOf('الشريحة التالية')).toBeLessThan(await leftOf('الشريحة السابقة'));
  await button('الشريحة التالية').click();
  await expect(page.getByRole('heading', { name: 'التجفيف' })).toBeInViewport();

  await page.getByRole('textbox', { name: 'البريد' }).fill('زائر');
  await button('إرسال').click();
  await expect(page.getByText('املأ هذا الحقل.')).toBeVisible();
  await expectAllInArabic(page);
  await page.getByRole('textbox', { name: 'البريد' }).fill('visitor@example.com');
  await page.getByRole('textbox', { name: 'الرسالة' }).fill('ستة أكواب');
  await button('إرسال').click();
  await expect(page.locator('.dmform-success')).toBeFocused();
  expect(readInbox(data)).toMatchObject([{ answers: { الرسالة: 'ستة أكواب' } }]);
  expect(logs).toEqual([]);
});
