import { publishedPage } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, expectAccessible, holdRequests } from '../support/test';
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
  sendEnquiry,
  test,
} from './support';

const status = (page) => page.locator('.porchlight-form-status');

test('no failure shows success or loses the text, and the retry gets through', async ({ page, visit, logs }) => {
  const { data } = await visit(formPage());
  await fillEnquiry(page);
  const failures = [
    [{ status: 500 }, '', /500/],
    [{ status: 401 }, '', /401/],
    [{ status: 429 }, /Wait a minute/, /429/],
    [{ contentType: 'text/html', body: `\n<!-- cached -->${publishedPage()}` }, '', /answered with a web page/],
    [{ json: { success: 'false', message: 'Not activated' } }, '', /refused the message.*Not activated/],
    [{ json: { ok: false } }, '', /refused the message/],
  ];
  for (const [index, [reply, advice, cause]] of failures.entries()) {
    await page.route(SEND_URL, (route) => route.fulfill(reply), { times: 1 });
    await pressSend(page);
    await expect.poll(() => logs[index]).toMatch(cause);
    await expect(page.getByRole('alert')).toHaveText('Failed');
    await expect(status(page)).toHaveText(advice);
    await expectUnsent(page);
  }
  await pressSend(page);
  await expectSent(page);
  await expect(page.getByText('Failed')).toBeHidden();
  expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
});

test('offline, before or after the sending code has arrived', async ({ page, visit, context }) => {
  const { data } = await visit(formPage());
  await formReady(page);
  await context.setOffline(true);
  await sendEnquiry(page);
  await expect(page.getByRole('alert')).toHaveText('Failed');
  await expectUnsent(page);

  await context.setOffline(false);
  await page.evaluate(() => Promise.all(['form-sending', 'http'].map(porchlight.load)).then(() => {}));
  await context.setOffline(true);
  await pressSend(page);
  await expect(status(page)).toHaveText(/Check your connection/);
  await expectUnsent(page);

  await context.setOffline(false);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)).toHaveLength(1);
});

test('a reply that hangs times out, and sending again after a reload stores it once', async ({ page, visit }) => {
  await page.clock.install();
  const { data } = await visit(formPage());
  await page.route(SEND_URL, (route) => void route.fetch(), { times: 1 });
  await sendEnquiry(page);
  await expect.poll(() => readInbox(data)).toHaveLength(1);
  await page.clock.fastForward(30_000);
  await expect(status(page)).toHaveText(/No answer came in time/);
  await expectUnsent(page);

  await page.reload();
  await expectUnsent(page);
  await pressSend(page);
  await expectSent(page);
  expect(readInbox(data)).toHaveLength(1);
});

test('a double tap sends once, even before the widget has loaded', async ({ page, host }) => {
  const { url } = await host({ 'index.html': formPage() });
  const sends = [];
  page.on('request', (request) => request.method() === 'POST' && sends.push(request.url()));
  const releaseWidget = await holdRequests(page, chunkUrl('contact-form'));
  const releaseSend = await holdRequests(page, SEND_URL);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.locator('[name=dmform-0]').fill(ENQUIRY.Name);
  await page.locator('[name=dmform-1]').fill(ENQUIRY.Email);
  const button = page.getByRole('button', { name: 'Send' });
  await button.dblclick();
  releaseWidget();

  await expect(status(page)).toHaveText('Sending…');
  await expect(button).toBeDisabled();
  await button.dblclick({ force: true });
  await afterNextPaint(page);
  releaseSend();
  await expectSent(page);
  expect(sends).toEqual([expect.stringMatching(SEND_URL)]);
});

test('a draft survives a reload, holds no password, and goes on success', async ({ page, visit }) => {
  const extras = [
    field(4, 'Days', choices('checkbox', 'checkbox', ['Mon', 'Tue'])),
    field(5, 'Door code', '<input type="password" NAME>'),
    field(6, 'Sketch', FILE_CONTROL),
  ];
  await visit(formPage({ fields: BASIC_FIELDS + extras.join('') }));
  await attachFile(page);
  await fillEnquiry(page, { ...ENQUIRY, 'Door code': 'sesame' });
  await page.getByRole('checkbox', { name: 'Tue' }).check();
  const stored = () => page.evaluate(() => Object.values(sessionStorage).join());
  expect(await stored()).not.toMatch(/sesame/);

  await page.reload();
  await expectUnsent(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Tue');
  await pressSend(page);
  await expectSent(page);
  expect(await stored()).toBe('');
});

for (const [kind, start, thanks, head] of [
  ['plain pages', 'shop/contact.html', 'shop/thanks.html', ''],
  ['an export', 'shop/contact/index.html', 'shop/thanks/index.html', '<script>exportsite = true</script>'],
]) {
  test(`on ${kind}, conversion code runs and the success page keeps the query string`, async ({ page, visit }) => {
    const conversion = btoa('<script>sessionStorage.converted = "yes"</script>');
    const form = { root: `data-conversion="${conversion}"`, success: 'data-success-page="thanks"' };
    const site = { [start]: formPage(form, { alias: 'contact', head }), [thanks]: publishedPage({ alias: 'thanks' }) };
    await visit(site, { path: `/${start}?utm_source=a%20b` });
    await sendEnquiry(page);
    await expect(page).toHaveURL(/\/shop\/thanks\/?\?utm_source=a%20b$/);
    await expect(page).toHaveTitle('Test: thanks');
    expect(await page.evaluate(() => ({ ...sessionStorage }))).toEqual({ converted: 'yes' });
  });
}

test('conversion code waits for consent', async ({ page, visit }) => {
  const root = `data-conversion="${btoa('<script>converted = true</script>')}"`;
  await visit(formPage({ root }), { config: { consent: 'opt-in' } });
  await fillEnquiry(page);
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await expectSent(page);
  expect(await page.evaluate(() => window.converted)).toBeUndefined();
  await page.evaluate(() => porchlight.consent.choose('granted'));
  await page.waitForFunction(() => window.converted);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the form posts to its own page, and reloading the receipt stores nothing more', async ({ page, host }) => {
    const { url, data } = await host('demo/site');
    await page.goto(`${url}/contact`);
    await fillEnquiry(page);
    await page.getByRole('textbox', { name: 'Name' }).press('Enter');
    await expect(page.getByRole('heading')).toHaveText('Thank you. Your message was sent.');
    expect((await page.reload()).request().method()).toBe('POST');
    expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
  });
});

test('a form whose owner removed its error message gets one that can be read on a dark band', async ({
  page,
  visit,
}) => {
  await visit(formPage({}, { head: '<style>.dmform{background:#222}</style>' }));
  await page.locator('.dmform-error').evaluate((block) => block.remove());
  await page.route(SEND_URL, (route) => route.abort());
  await sendEnquiry(page);
  await expect(page.getByRole('alert')).toHaveText('Your message was not sent.');
  await expectAccessible(page, '.dmform-error');
});
