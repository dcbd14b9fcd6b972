import { expect, holdRequests } from '../support/test';
import { BASIC_FIELDS, FILE_CONTROL, field, formPage } from './markup';
import {
  attachFile,
  expectSent,
  expectUnsent,
  fillEnquiry,
  formReady,
  pressSend,
  readInbox,
  readUploads,
  SKETCH,
  test,
} from './support';

const PAGE = formPage({ fields: BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL) });
const UPLOAD_URL = /\/_porchlight\/uploads\?/;
const choose = (page, file) => page.locator('[type=file]').setInputFiles({ ...SKETCH, ...file });

test('the link and the keyboard open the picker, and sending waits for the file', async ({ page, visit }) => {
  const { url, data } = await visit(PAGE);
  await formReady(page);
  const release = await holdRequests(page, UPLOAD_URL);
  let choosers = 0;
  page.on('filechooser', (chooser) => chooser.setFiles(++choosers === 2 ? SKETCH : []));
  await fillEnquiry(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect.poll(() => choosers).toBe(1);
  await page.getByText('Upload', { exact: true }).click();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(`Uploading ${SKETCH.name}`);
  await expect(page.locator('.fileLabel')).toHaveText(SKETCH.name);

  await pressSend(page);
  await expect(page.getByText('once the file has uploaded')).toBeVisible();
  release();
  await expectSent(page);
  const download = await fetch(`${url}/_porchlight/uploads/${readInbox(data)[0].answers.Sketch}`);
  expect(await download.text()).toBe('a tall mug');
});

test('10 MB is taken; a byte more, or another type, is refused in words', async ({ page, visit }) => {
  await visit(PAGE);
  await choose(page, { buffer: Buffer.alloc(10_485_761) });
  await expect(page.getByRole('alert')).toHaveText('Choose a file of 10 MB or less.');
  await choose(page, { name: 'serif.woff', mimeType: 'font/woff' });
  await expect(page.getByRole('alert')).toHaveText(/Choose a picture/);
  await attachFile(page, { ...SKETCH, buffer: Buffer.alloc(10_485_760) });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('button', { name: 'Remove file' }).click();
  await expect(page.locator('.fileName')).toHaveValue('');
  await expect(page.locator('[type=file]')).toBeFocused();
});

test('a cancelled, stalled or misdirected upload holds back the waiting message', async ({ page, visit }) => {
  await page.clock.install();
  const { data } = await visit(PAGE);
  await fillEnquiry(page);
  const endings = [
    () => page.getByRole('button', { name: 'Cancel upload' }).click(),
    () => page.clock.fastForward(60_000),
    (route) => route.fulfill({ body: PAGE, contentType: 'text/html' }),
  ];
  for (const [index, end] of endings.entries()) {
    let held;
    await page.route(UPLOAD_URL, (route) => void (held = route), { times: 1 });
    await choose(page);
    await pressSend(page);
    await expect(page.getByText('once the file has uploaded')).toBeVisible();
    await expect.poll(() => !!held).toBe(true);
    await end(held);
    await expect(page.getByText('once the file has uploaded')).toBeHidden();
    await expect(page.getByRole('alert')).toHaveText(index ? [/was not uploaded/] : []);
    await expectUnsent(page);
  }
  expect(readInbox(data)).toEqual([]);
});

test('an upload that failed while the visitor wrote is shown to them before the form goes without it', async ({
  page,
  visit,
}) => {
  const { data } = await visit(PAGE);
  await page.route(UPLOAD_URL, (route) => route.abort());
  await choose(page);
  await expect(page.getByRole('alert')).toHaveText(/was not uploaded/);
  await fillEnquiry(page);
  await pressSend(page);
  await expect(page.locator('[type=file]')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveText(/was not uploaded/);
  await expectUnsent(page);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)).toMatchObject([{ answers: { Sketch: '' } }]);
});

test('a file that is refused or fails leaves the good one attached, and a saved mail is taken', async ({
  page,
  visit,
}) => {
  const { url, data } = await visit(PAGE);
  await fillEnquiry(page);
  const tooLarge = { name: 'film.txt', buffer: Buffer.alloc(10_485_761) };
  await choose(page, tooLarge);
  await expect(page.getByRole('alert')).toHaveText(/10 MB/);
  await pressSend(page);
  await expect(page.locator('[type=file]')).toBeFocused();

  await attachFile(page, { name: 'order.eml', mimeType: 'message/rfc822', buffer: Buffer.from('Subject: Mugs') });
  await page.route(UPLOAD_URL, (route) => route.abort(), { times: 1 });
  await choose(page);
  await expect(page.getByRole('alert')).toHaveText(/was not uploaded/);
  await choose(page, tooLarge);
  await expect(page.getByRole('alert')).toHaveText(/10 MB/);
  await expect(page.getByText('Attached: order.eml')).toBeVisible();
  await pressSend(page);
  await expectSent(page);
  expect(await readUploads(url, data)).toEqual(['Subject: Mugs']);
});
