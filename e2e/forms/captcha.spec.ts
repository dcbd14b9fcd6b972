import { expect } from '../support/test';
import { captchaService } from './captcha-stand-ins';
import { formPage, SEND_URL } from './markup';
import { expectSent, expectUnsent, fillEnquiry, formReady, pressSend, readInbox, sendEnquiry, test } from './support';

const pageWith = (position, more = '', page = {}) =>
  formPage({ root: `captcha="true" data-captcha-position="${position}" ${more}` }, page);
const BOTH_KEYS = { siteKey: 'box-key', invisibleSiteKey: 'unseen-key' };

test.beforeEach(({ secrets }) =>
  secrets({ PORCHLIGHT_CAPTCHA_SECRET: 'secret', PORCHLIGHT_CAPTCHA_INVISIBLE_SECRET: 'unseen-secret' }),
);

test('the checkbox loads on first touch, must be ticked, and is marked and reset on a 401', async ({
  page,
  visit,
  standIn,
}) => {
  const service = await captchaService(standIn, 'recaptcha', BOTH_KEYS);
  service.refused.add('token-1');
  const { data } = await visit(pageWith('checkbox'), { config: service.config });
  await formReady(page);
  expect(service.scriptRequests).toBe(0);
  await fillEnquiry(page);
  const box = page.getByRole('button', { name: 'I am human' });
  await box.waitFor();
  await pressSend(page);
  await expect(page.getByRole('alert')).toHaveText('Confirm that you are not a robot.');

  await box.click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await pressSend(page);
  await expect(page.getByRole('alert')).toHaveText(/did not pass/);
  await expect(page.locator('.g-recaptcha')).toHaveClass(/inputError/);
  await expectUnsent(page);
  expect(await page.evaluate(() => challenge)).toMatchObject({ resets: 1, options: { sitekey: 'box-key', hl: 'de' } });

  await box.click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await pressSend(page);
  await expectSent(page);
  expect(service.checks[1]).toMatchObject({ secret: 'secret', response: 'token-2', remoteip: '127.0.0.1' });
  expect(readInbox(data)).toMatchObject([{ captcha: 'passed' }]);
});

test('the invisible kind runs at submit, and a dismissed challenge locks nothing', async ({ page, visit, standIn }) => {
  const service = await captchaService(standIn, 'recaptcha', BOTH_KEYS);
  const notice = `data-captcha-message="${btoa('Protected by <a href="/terms">terms</a>')}"`;
  await visit(pageWith('text', notice), { config: service.config });
  await fillEnquiry(page);
  await expect(page.getByRole('link', { name: 'terms' })).toBeVisible();
  await page.evaluate(() => (challenge.isDismissed = true));
  await pressSend(page);
  await page.waitForFunction(() => challenge.starts === 1);
  await expectUnsent(page);

  await page.evaluate(() => (challenge.isDismissed = false));
  const [request] = await Promise.all([page.waitForRequest(SEND_URL), pressSend(page)]);
  await expectSent(page);
  expect(request.url()).toContain('hiddenCaptcha=true');
  expect(service.checks).toMatchObject([{ secret: 'unseen-secret', response: 'token-2' }]);
  expect(await page.evaluate(() => challenge.options)).toMatchObject({ sitekey: 'unseen-key', size: 'invisible' });
});

for (const [provider, check] of [
  ['friendly-v1', { solution: 'token-2', secret: 'secret' }],
  ['friendly-v2', { response: 'token-2', apiKey: 'secret' }],
]) {
  test(`${provider} is solved while the visitor types, and again after a failure`, async ({ page, visit, standIn }) => {
    const service = await captchaService(standIn, provider);
    await visit(pageWith('checkbox'), { config: service.config });
    await fillEnquiry(page);
    await page.waitForFunction(() => window.challenge?.starts === 1);
    await page.route(SEND_URL, (route) => route.fulfill({ status: 500 }), { times: 1 });
    await pressSend(page);
    await expect(page.getByText('Failed')).toBeVisible();
    await pressSend(page);
    await expectSent(page);
    expect(service.checks).toMatchObject([check]);
  });
}

test('a blocked script is reported, and tried again at the next send', async ({ page, visit, standIn }) => {
  const service = await captchaService(standIn, 'friendly-v2');
  service.isBlocked = true;
  await visit(pageWith('checkbox'), { config: service.config });
  await fillEnquiry(page);
  await expect(page.getByRole('alert')).toHaveText(/spam check by Friendly Captcha did not load/);
  await expectUnsent(page);
  service.isBlocked = false;
  await pressSend(page);
  await expectSent(page);
});

test('in opt-in mode the captcha waits for consent, and the visitor is told why', async ({ page, visit, standIn }) => {
  const service = await captchaService(standIn, 'recaptcha', { invisibleSiteKey: 'unseen-key' });
  await visit(pageWith('bottomleft'), { config: { ...service.config, consent: 'opt-in' } });
  await fillEnquiry(page);
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await expect(page.locator('.porchlight-form-status')).toHaveText(/Not sent yet.*Google reCAPTCHA.*allow it/);
  expect(service.scriptRequests).toBe(0);
  await page.evaluate(() => porchlight.consent.choose('granted'));
  await expectSent(page);
});

test("the builder's own key is never used on a copied site", async ({ page, visit }) => {
  const elsewhere = [];
  await page.route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => elsewhere.push(route.request().url()) && route.abort(),
  );
  const { data } = await visit(pageWith('checkbox', '', { commonProps: { 'captcha.public.key': 'builders' } }));
  await sendEnquiry(page);
  await expectSent(page);
  expect(elsewhere).toEqual([]);
  expect(readInbox(data)).toMatchObject([{ captcha: 'none' }]);
});

test('after a refusal, the placeholder allows the captcha alone and the message goes', async ({
  page,
  visit,
  standIn,
}) => {
  const service = await captchaService(standIn, 'recaptcha', { invisibleSiteKey: 'unseen-key' });
  const { data } = await visit(pageWith('bottomleft'), { config: { ...service.config, consent: 'opt-in' } });
  await page.getByRole('button', { name: 'Refuse' }).click();
  await fillEnquiry(page);
  const allow = page.getByRole('button', { name: 'Load Google reCAPTCHA' });
  await allow.waitFor();
  await pressSend(page);
  await expect(allow).toBeFocused();
  await expectUnsent(page);
  expect(service.scriptRequests).toBe(0);
  await allow.press('Enter');
  await expectSent(page);
  expect(readInbox(data)).toMatchObject([{ captcha: 'passed' }]);
  expect(await page.evaluate(() => porchlight.consent.$state.get())).toBe('denied');
});

test('friendly-v1 replaces an expired token, and ends the wait when it fails or hangs in silence', async ({
  page,
  visit,
  standIn,
}) => {
  await page.clock.install();
  const service = await captchaService(standIn, 'friendly-v1');
  await visit(pageWith('checkbox'), { config: service.config });
  await fillEnquiry(page);
  await page.locator('[value=token-1]').waitFor({ state: 'attached' });
  await page.evaluate(() => Object.assign(challenge, { isDismissed: true }).show('.EXPIRED'));

  const endings = [
    () => page.evaluate(() => challenge.show('.ERROR')),
    () => page.evaluate(() => challenge.show('.HEADLESS_ERROR')),
    () => page.clock.fastForward(60_000),
  ];
  for (const end of endings) {
    await pressSend(page);
    await expect(page.getByText('Waiting for the spam check')).toBeVisible();
    await end();
    await expect(page.getByRole('alert')).toHaveText(/spam check by Friendly Captcha/);
    await expect(page.getByText('Waiting for the spam check')).toBeHidden();
  }
  await page.evaluate(() => (challenge.isDismissed = false));
  await pressSend(page);
  await expectSent(page);
  expect(service.checks).toMatchObject([{ solution: 'token-5' }]);
});

test("a provider's refusal to answer is logged, and the message is kept as unverified", async ({ host, standIn }) => {
  const replies = [
    [400, 'bad_request'],
    [429, 'too_many_requests'],
    [200, 'sitekey_invalid'],
  ];
  let reply;
  const captchaVerifyUrl = await standIn((_, response) =>
    response.writeHead(reply[0]).end(JSON.stringify({ success: false, errors: [reply[1]] })),
  );
  const config = { captcha: { provider: 'friendly-v1', siteKey: 'key' }, inbox: { captchaVerifyUrl } };
  const { url, data } = await host({ 'index.html': pageWith('checkbox') }, config);
  const { error } = console;
  const lines = [];
  console.error = (line) => lines.push(line);
  try {
    for (reply of replies) {
      const body = new URLSearchParams({ 'dmform-0': 'Hello', 'frc-captcha-solution': 'token' });
      await fetch(`${url}/_dm/s/rt/api/public/rt/site/test-site/contactForm`, { method: 'POST', body });
    }
  } finally {
    console.error = error;
  }
  expect(readInbox(data)).toMatchObject(replies.map(() => ({ captcha: 'unverified' })));
  expect(lines).toEqual(replies.map(([status, code]) => expect.stringMatching(`answered ${status} .*${code}`)));
});
