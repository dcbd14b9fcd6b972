import { expect, expectAccessible } from '../support/test';
import { test } from './support';

const review = (
  words,
) => `<div class="review"><div class="revewTextWrapper"><span class="reviewText">${words}</span></div>
  <span class="show-more">...more</span></div>`;

test('only a review that is cut short has a toggle, at whatever width', async ({ page, show }) => {
  await show(review(`${'A fine bowl. '.repeat(40)}<b>The end</b>`) + review('Good.'));
  const toggle = page.getByRole('button');
  const end = page.getByText('The end');
  await expect(end).toBeInViewport();
  await expect(toggle).toHaveCount(0);

  await page.setViewportSize({ width: 320, height: 700 });
  await expect(toggle).toHaveText('...more');
  await expect(end).not.toBeInViewport();
  await expectAccessible(page, '.review');
  await toggle.press('Enter');
  await expect(page.getByRole('button', { expanded: true })).toHaveText('Show less');
  await expect(end).toBeInViewport();
  await toggle.click();
  await expect(toggle).toHaveText('...more');
  await expect(end).not.toBeInViewport();
});

test("it opens over the site's own height when a link inside gets the focus", async ({ page, show }) => {
  const head = '<style>#dm .revewTextWrapper{height:40px!important;overflow:hidden}</style>';
  await show(review(`${'Line<br>'.repeat(9)}<a href="/all">All reviews</a>`), { head });
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button')).toHaveText('Show less');
  expect((await page.locator('.revewTextWrapper').boundingBox()).height).toBeGreaterThan(150);
});
