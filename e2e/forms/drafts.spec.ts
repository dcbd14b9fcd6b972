import { rmSync } from 'node:fs';
import { publishedPage } from '../support/pages';
import { expect, expectAccessible, holdRequests, pressButton } from '../support/test';
import { BASIC_FIELDS, choices, FILE_CONTROL, field, formPage, SEND_URL } from './markup';
import {
  attachFile,
  ENQUIRY,
  expectSent,
  expectUnsent,
  fillEnquiry,
  formReady,
  pressSend,
  readInbox,
  readUploads,
  SKETCH,
  sendEnquiry,
  test,
} from './support';

const WITH_FILE = formPage({ fields: BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL) });
const UPLOAD_URL = /\/_porchlight\/uploads\?/;
const attached = (page) => page.getByText(`Attached: ${SKETCH.name}`);

const loseRequest = (route) => route.abort();
const loseReply = (route) => route.fetch().then(() => route.abort());

async function sendAndFail(page, lose) {
  await page.route(SEND_URL, lose, { times: 1 });
  await sendEnquiry(page);
  await expect(page.getByText('Failed')).toBeVisible();
}

test('the file outlives reloads, and one enquiry arrives although it was chosen anew', async ({ page, visit }) => {
  const { url, data } = await visit(WITH_FILE);
  await attachFile(page);
  await sendAndFail(page, loseRequest);
  await page.reload();
  await expect(attached(page)).toBeVisible();
  await sendAndFail(page, loseReply);
  expect(await readUploads(url, data)).toEqual(['a tall mug']);

  await page.reload();
  await pressButton(page, 'Remove file');
  await attachFile(page);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)).toHaveLength(1);
});

test('a file that never arrived, or that the host has since dropped, is asked for again', async ({ page, visit }) => {
  const { url, data } = await visit(WITH_FILE);
  await fillEnquiry(page);
  await page.route(UPLOAD_URL, () => {}, { times: 1 });
  await page.locator('[type=file]').setInputFiles(SKETCH);
  await page.getByRole('progressbar').waitFor();
  await page.reload();
  const askedAgain = page.getByText(`${SKETCH.name} was not uploaded`);
  await pressSend(page);
  await expect(page.locator('[type=file]')).toBeFocused();
  await expect(askedAgain).toBeVisible();

  await attachFile(page);
  rmSync(`${data}/uploads`, { recursive: true });
  await pressSend(page);
  await expect(askedAgain).toBeVisible();
  await expectUnsent(page);
  await attachFile(page);
  await pressSend(page);
  await expectSent(page);
  expect(await readUploads(url, data)).toEqual(['a tall mug']);
});

test('a send that ends after its popup has closed is reported, and the reopened form has the file', async ({
  page,
  visit,
}) => {
  const { url, data } = await visit({ 'index.html': publishedPage(), 'ask.html': WITH_FILE });
  const open = () => page.evaluate(() => porchlight.open('popup', { url: '/ask.html', title: 'Ask' }).then(() => {}));
  async function close() {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  const notice = page.getByRole('alert').filter({ hasText: 'Your message was not sent. Open the form again' });

  await open();
  const release = await holdRequests(page, UPLOAD_URL);
  await formReady(page);
  await page.locator('[type=file]').setInputFiles(SKETCH);
  await sendEnquiry(page);
  await expect(page.getByText('once the file has uploaded')).toBeVisible();
  await close();
  await expectAccessible(page, '[role=alert]');
  await pressButton(notice, 'Dismiss');
  await expect(notice).toBeHidden();
  release();

  await open();
  await attachFile(page);
  let held;
  await page.route(SEND_URL, (route) => void (held = route), { times: 1 });
  await pressSend(page);
  await expect.poll(() => !!held).toBe(true);
  await close();
  await expect(notice).toBeHidden();
  await loseReply(held);
  await expect(notice).toBeVisible();

  await open();
  await expect(attached(page)).toBeVisible();
  await pressSend(page);
  await expectSent(page);
  await expect(notice).toBeHidden();
  expect(await readUploads(url, data)).toEqual(['a tall mug']);
});

test("the owner's scripts hear of restored values, and what they fill in stays theirs", async ({ page, visit }) => {
  const fields = [
    field(0, 'Product', '<input type="text" NAME>'),
    field(1, 'Subject', '<input type="text" NAME>'),
    field(2, 'Handover', '<select NAME><option>Collect</option><option>Deliver</option></select>'),
    field(3, 'Van', '<select NAME></select>'),
    field(4, 'Extras', choices('checkbox', 'checkbox', ['Gift'])),
    field(5, 'Card', '<input type="text" NAME>', { wrapper: 'id="card" hidden' }),
    field(6, 'Day', '<input type="text" NAME>'),
  ];
  const bodyEnd = `<script>
    const [product, subject, handover, van, gift, , day] = document.querySelectorAll('select, input[name^=dmform]');
    product.value = subject.value = location.search.slice(1);
    handover.onchange = () => (van.innerHTML = handover.value === 'Deliver' ? '<option>Early<option>Late' : '');
    gift.onclick = () => void (card.hidden = !gift.checked);
    day.onfocus = () => setTimeout(() => (day.value = 'Friday'));
  </script>`;
  const { url, data } = await visit(formPage({ fields: fields.join('') }, { bodyEnd }), { path: '/?Mugs' });
  await formReady(page);
  await page.getByLabel('Day').focus();
  await expect(page.getByLabel('Day')).toHaveValue('Friday');
  await page.getByLabel('Handover').selectOption('Deliver');
  await page.getByLabel('Van').selectOption('Late');
  await page.getByRole('checkbox').check();
  await fillEnquiry(page, { Subject: 'A wedding', Card: 'With love' });
  await page.reload();
  await expect(page.getByLabel('Subject')).toHaveValue('A wedding');
  await expect(page.getByLabel('Card')).toBeVisible();

  await page.goto(url);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)[0].answers).toEqual({
    ...{ Product: '', Subject: 'A wedding', Handover: 'Deliver', Van: 'Late' },
    ...{ Extras: 'Gift', Card: 'With love', Day: 'Friday' },
  });
});

test('a draft as version 0.1.0 stored it opens, and a reset of the form ends it', async ({ page, visit }) => {
  await visit(formPage({ fields: BASIC_FIELDS + field(4, 'Days', choices('radio', 'radio', ['Mon', 'Tue'])) }));
  const values = { 'dmform-0': ENQUIRY.Name, 'dmform-1': '', 'dmform-3': ENQUIRY.Message };
  const draft = JSON.stringify({ id: 'p1', values: { ...values, 'dmform-4=Mon': false, 'dmform-4=Tue': true } });
  await page.evaluate((text) => sessionStorage.setItem('porchlight.draft / 1000000001', text), draft);
  await page.reload();
  await expectUnsent(page);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName('Tue');
  await page.evaluate(() => document.forms[0].reset());
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});
