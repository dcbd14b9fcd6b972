import { attachFile, ENQUIRY, fillEnquiry, pressSend, readInbox, SKETCH, test } from '../forms/support';
import { expect, expectAccessible, PHONE } from '../support/test';

test.use({ ...PHONE, reducedMotion: 'reduce' });

test("the form in the demo's popup, with a file, reaches the database, the mailbox and the webhook", async ({
  page,
  visit,
  owner,
  logs,
}) => {
  const { url, data } = await visit('demo/site', { path: '/classes', config: owner.config });
  const popup = page.getByRole('dialog', { name: 'Book a place' });
  const open = () => page.getByRole('link', { name: 'Book a place' }).tap();
  await open();
  await fillEnquiry(popup);
  await expect(popup.locator('input[type=file]')).toBeAttached();

  // A slip of the finger must not cost the visitor their text.
  await popup.getByRole('button', { name: 'Close' }).tap();
  await open();
  await expect(popup.getByRole('textbox', { name: 'Message' })).toHaveValue(ENQUIRY.Message);

  await attachFile(popup);
  await expectAccessible(page, '#dmPopup');
  await pressSend(popup);
  await expect(popup.locator('.dmform-success')).toBeFocused();

  expect(readInbox(data)).toMatchObject([{ page: `${url}/classes`, answers: ENQUIRY }]);
  await expect.poll(() => [owner.mails.length, owner.hooks.length]).toEqual([1, 1]);
  expect(owner.mails[0]).toMatchObject({
    text: expect.stringContaining(ENQUIRY.Message),
    attachments: [{ filename: SKETCH.name, content: SKETCH.buffer }],
  });
  const voucher = owner.hooks[0].answers.find(({ label }) => label === 'Gift voucher');
  expect(await (await fetch(url + voucher.url)).text()).toBe(`${SKETCH.buffer}`);
  expect(logs).toEqual([]);
});
