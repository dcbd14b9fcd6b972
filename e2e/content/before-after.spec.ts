import { FAR_BELOW } from '../support/pages';
import { expect, expectAccessible, PHONE, swipe } from '../support/test';
import { test } from './support';

const picture = (colour) =>
  `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='300' height='400'><rect width='300' height='400' fill='${colour}'/></svg>`;
const COMPARISON = `<div class="dmBeforeAndAfter" style="width:300px"><img class="baf__before" src="${picture('grey')}" alt="Before">
  <div class="baf__after"><img src="${picture('teal')}" alt="After"></div><div class="baf__handle"></div></div>`;
const pictureAt = (page, x) => page.evaluate((at) => document.elementFromPoint(at, 20).alt, x);

test('the divide follows a drag, a click and the keys', async ({ page, show }) => {
  await show(COMPARISON);
  const slider = page.getByRole('slider');
  expect([await pictureAt(page, 140), await pictureAt(page, 160)]).toEqual(['Before', 'After']);
  await page.mouse.move(150, 200);
  await page.mouse.down();
  await page.mouse.move(900, 200, { steps: 3 });
  await expect(slider).toHaveAttribute('aria-valuenow', '100');
  await page.mouse.up();
  await page.mouse.click(60, 50);
  await page.mouse.move(200, 50);
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', '25% before, 75% after');
  expect([await pictureAt(page, 70), await pictureAt(page, 80)]).toEqual(['Before', 'After']);
  await expectAccessible(page, '.dmBeforeAndAfter');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a sideways swipe moves the divide, and an upward one only scrolls', async ({ page, show }) => {
    await show(COMPARISON + FAR_BELOW);
    await swipe(page, { x: 150, y: 200 }, { x: 90 });
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '80');
    await swipe(page, { x: 40, y: 350 }, { y: -200 });
    await page.waitForFunction(() => scrollY > 0);
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', '80');
  });
});
