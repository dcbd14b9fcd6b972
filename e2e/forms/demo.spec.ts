import { expect, expectAccessible, PHONE } from '../support/test';
import { attachFile, ENQUIRY, fillEnquiry, pressSend, readInbox, runInbox, SKETCH, test } from './support';

test.use(PHONE);

test("the demo's form, with a file, reaches the database, the mailbox and the webhook", async ({
  page,
  visit,
  owner,
  logs,
}) => {
  const { url, data } = await visit('demo/site', { path: '/contact', config: owner.config });
  await fillEnquiry(page);
  await page.getByRole('combobox', { name: 'Topic' }).selectOption('A commission');
  await attachFile(page);
  await expectAccessible(page, '.dmform');
  await pressSend(page);
  await expect(page.locator('.dmform-success')).toBeFocused();
  await expect(page.locator('.dmform form')).toBeHidden();

  expect(readInbox(data)).toMatchObject([
    { title: 'Write to the studio', page: `${url}/contact`, answers: { ...ENQUIRY, Topic: 'A commission' } },
  ]);
  expect(await runInbox('--data', data)).toContain(`Sketch or photograph: ${SKETCH.name}`);

  await expect.poll(() => [owner.mails.length, owner.hooks.length]).toEqual([1, 1]);
  expect(owner.mails[0]).toMatchObject({
    recipients: ['owner@pottery.test'],
    subject: 'Fernhill Pottery (a Porchlight demo): Enquiry from the website',
    replyTo: { text: ENQUIRY.Email },
    text: expect.stringContaining(`Message: ${ENQUIRY.Message}`),
    attachments: [{ filename: SKETCH.name, content: SKETCH.buffer }],
  });
  const file = owner.hooks[0].answers.find(({ type }) => type === 'file');
  expect(await (await fetch(url + file.url)).text()).toBe('a tall mug');
  expect(logs).toEqual([]);
});
