import { ENQUIRY, expectSent, expectUnsent, formReady, pressSend, readInbox, sendEnquiry } from '../forms/support';
import { chunkUrl, expect, expectLog, PHONE, startAllWidgets, test, widgetsSettled } from '../support/test';
import { hurryRetries } from './support';

test.use({ ...PHONE, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => hurryRetries(page));

test('an enquiry arrives though the code of its form never does', async ({ page, visit }) => {
  await page.route(chunkUrl('contact-form'), (route) => route.abort());
  const { data } = await visit('demo/site', { path: '/contact' });
  await sendEnquiry(page);
  await expect(page.getByText('Thank you')).toBeVisible();
  expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
});

test('widgets that were reached offline start when the network returns', async ({ page, visit, context, logs }) => {
  await visit('demo/site', { path: '/making' });
  await context.setOffline(true);
  const answer = page.getByText(/^Yes\. All our stoneware/);
  await page.getByRole('heading', { name: 'Looking after it' }).scrollIntoViewIfNeeded();
  await expectLog(logs, 'accordion: could not start');
  await expect(answer).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByRole('button', { name: 'Do you take commissions?' })).toHaveAttribute(
    'aria-expanded',
    'false',
  );
  await expect(page.locator('[data-porchlight-failed]')).toHaveCount(0);
});

test("a deploy that removes the open page's chunks costs a reload, and no text", async ({ page, visit }) => {
  const { data } = await visit('demo/site', { path: '/contact' });
  await page.locator('.dmform').scrollIntoViewIfNeeded();
  await formReady(page);
  await page.route('**/_porchlight/*', (route) => route.fulfill({ status: 404 }));

  await sendEnquiry(page);
  await expect(page.getByText('reload the page')).toBeInViewport();
  await expectUnsent(page);
  // What had arrived goes on working.
  await page.getByRole('button', { name: 'Menu', exact: true }).tap();
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await widgetsSettled(page);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
});

test('folded content shows while its widget is missing', async ({ page, visit }) => {
  await page.route(chunkUrl('sections'), (route) => route.abort());
  await visit('demo/site', { path: '/shop' });
  await startAllWidgets(page);
  const secondTab = page.getByText('Put a dish in a cold oven');
  await expect(secondTab).toBeVisible();

  await page.unrouteAll();
  await page.evaluate(() => porchlight.mount().then(() => {}));
  await expect(secondTab).toBeHidden();
});
