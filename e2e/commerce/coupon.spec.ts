import { listen, test } from '../content/support';
import { expect, expectAccessible, expectLog, PHONE } from '../support/test';

const coupon = (
  expiry = 0,
) => `<div class="u_1 dmCoupon" expdt="${expiry}" name="c1"><h3 class="dmwidget-title">Mugs &lt;b&gt;</h3>
  <div class="dmCouponDesign"><div class="dmCouponOffer">20% off</div></div><div class="dmUseCoupon">Use it</div>
  <div class="dmUsePopupWrapper"><div class="popupData" print-coupon-message="Print &quot;it&quot;"></div></div></div>`;
const NOON = Date.parse('2027-05-01T12:00Z');

test("a coupon opens in a popup in the site's colours, and prints alone", async ({ page, show }) => {
  const head =
    '<style>#dm .u_1 .dmCouponOffer{color:rgb(0,0,120)}</style><script>print = () => window.printed = true</script>';
  await show(`<h1>Shop</h1>${coupon()}`, { head });
  const heard = await listen(page);
  const use = page.getByRole('button', { name: 'Use it' });
  const dialog = page.getByRole('dialog', { name: 'Mugs <b>' });
  await use.press('Enter');
  await expect(dialog.getByText('20% off')).toHaveCSS('color', 'rgb(0, 0, 120)');
  await expectAccessible(page, '.couponPopupData');
  await dialog.getByRole('button', { name: 'Print "it"' }).click();
  expect(await page.evaluate(() => printed)).toBe(true);
  expect((await heard())[0]).toEqual(['COUPON_CLICK', 'c1']);

  await page.emulateMedia({ media: 'print' });
  expect((await page.locator('body').innerText()).trim()).toBe('20% off');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Shop' })).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await use.click();
  await page.getByRole('dialog').press('Escape');
  await expect(use).toBeFocused();
});

test('it is withdrawn at its expiry, even on a page that was already open', async ({ page, show, logs }) => {
  await page.clock.setFixedTime(NOON);
  await show(coupon(NOON - 1) + coupon(NOON + 1000) + coupon('soon'));
  const shown = page.locator('.dmCoupon:visible');
  await expect(shown).toHaveCount(2);
  await expectLog(logs, /expdt is not a time in milliseconds: soon/);
  await page.clock.setFixedTime(NOON + 1000);
  await shown.first().getByRole('button').click();
  await expect(shown).toHaveAttribute('expdt', 'soon');
  await expect(page.locator('.expiredCoupon.displayNoneImportant')).toHaveCount(2);
});

test('the editor shows an expired coupon, and uses none', async ({ page, show }) => {
  await show(coupon(1) + coupon(), { parameters: { isInEditor: true } });
  const heard = await listen(page);
  await expect(page.locator('.expiredCoupon')).toBeVisible();
  await page.getByRole('button', { name: 'Use it' }).click();
  expect(await heard()).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('there is no print button', async ({ page, show }) => {
    await show(coupon(), { device: 'mobile' });
    await page.getByRole('button', { name: 'Use it' }).tap();
    await expect(page.getByRole('dialog').getByText('20% off')).toBeInViewport();
    await expect(page.locator('.ptOrangeBtn')).toHaveCount(0);
  });
});
