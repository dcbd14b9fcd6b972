import { ENQUIRY, expectSent, readInbox, sendEnquiry } from '../forms/support';
import { expect, test } from '../support/test';

test('with all storage blocked, a visitor can still give consent, see a popup and send its form', async ({
  page,
  visit,
  logs,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      Object.defineProperty(window, name, { get: refuse });
    }
    Object.defineProperty(document, 'cookie', { get: refuse, set: refuse });
  });
  const { data } = await visit('demo/site', { path: '/classes', config: { consent: 'opt-in' } });
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.evaluate(() => setSmartSiteCookiesInternal('view', 'lastView', 'visits', 'lastVisit'));

  await page.getByRole('link', { name: 'Book a place' }).click();
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
  await page.keyboard.press('Escape');

  // Withdrawing consent deletes cookies, and then reloads the page.
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => porchlight.consent.choose('denied'))]);
  await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
  expect(logs).toEqual([]);
});
