import { createHmac } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import Sqlite from '../support/sqlite';
import { expect } from '../support/test';
import { captchaService } from './captcha-stand-ins';
import { formPage } from './markup';
import { post, SEND, statusOf, upload } from './requests';
import { readInbox, runInbox, test } from './support';

const SITE = {
  'index.html': formPage({ id: 'open' }),
  'guarded.html': formPage({ id: 'shut', root: 'captcha="true"' }),
};

test('a repeated send is stored once, and a corrected one is kept too', async ({ host }) => {
  const { url, data } = await host(SITE);
  const id = { 'Idempotency-Key': 'one' };
  expect(await Promise.all([1, 2, 3].map(() => statusOf(url, {}, id)))).toEqual([200, 200, 200]);
  await post(url, { 'dmform-0': 'Hello again' }, id);
  await post(url, {}, { 'Idempotency-Key': 'two' });
  expect(readInbox(data).map(({ answers }) => answers['dmform-0'])).toEqual(['Hello', 'Hello again', 'Hello']);
});

test('empty, oversized, mistyped and foreign posts are refused, and nothing is written', async ({ host }) => {
  const { url, data } = await host(SITE);
  const manyFields = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`f${index}`, 'x']));
  expect(await statusOf(url, { 'dmform-0': ' ' })).toBe(400);
  expect(await statusOf(url, { 'dmform-0': 'x'.repeat(1_000_001) })).toBe(413);
  expect(await statusOf(url, manyFields)).toBe(413);
  expect(await statusOf(url, {}, { 'Content-Type': 'application/json' })).toBe(415);
  for (const path of [SEND, '/']) expect(await statusOf(url, {}, { Origin: 'https://other.test' }, path)).toBe(403);
  expect(readdirSync(data)).toEqual([]);
});

test('the rate limit believes X-Forwarded-For only as far as trustedProxies', async ({ host }) => {
  const from = (url, addresses) => statusOf(url, {}, { 'X-Forwarded-For': addresses });
  const direct = await host(SITE, { inbox: { sendsPerMinute: 1 } });
  expect([await from(direct.url, '192.0.2.1'), await from(direct.url, '192.0.2.2')]).toEqual([200, 429]);
  const { url } = await host(SITE, { inbox: { sendsPerMinute: 1 }, trustedProxies: 1 });
  expect([
    await from(url, '192.0.2.1'),
    await from(url, '192.0.2.2:80'),
    await from(url, '192.0.2.3, 192.0.2.2'),
  ]).toEqual([200, 200, 429]);

  const receipt = await post(url, { 'dmform-0': '<b>Mine</b>' }, { 'X-Forwarded-For': '192.0.2.1' }, '/');
  expect(receipt.status).toBe(429);
  expect(await receipt.text()).toMatch(/was not sent.*&lt;b&gt;Mine/s);
});

test('uploads get generated names, are only downloads, and are bounded', async ({ host }) => {
  const { url, data } = await host(SITE, { inbox: { unsentUploadMegabytes: 11 } });
  const { key } = await (await upload(url, '<h1>Hi</h1>', 'text/html', '../my "page".html')).json();
  const { headers } = await fetch(`${url}/_porchlight/uploads/${key}`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-disposition': "attachment; filename*=UTF-8''my%20%22page%22.html",
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
  });
  expect((await fetch(`${url}/_porchlight/uploads/..%2Fporchlight.sqlite`)).status).toBe(404);
  expect((await upload(url, 'x', 'font/woff')).status).toBe(415);
  // A stream declares no length.
  expect((await upload(url, new Blob([Buffer.alloc(10_485_761)]).stream())).status).toBe(413);
  expect(readdirSync(`${data}/uploads`)).toEqual([key]);

  const large = await (await upload(url, Buffer.alloc(10_000_000))).json();
  expect((await upload(url, Buffer.alloc(1_000_000))).status).toBe(507);
  await post(url, { 'dmform-0': large.key, 'type-dmform-0': 'file' });
  expect((await upload(url, Buffer.alloc(1_000_000))).status).toBe(201);
});

test('the pages decide which forms need a captcha, and a doubt never loses a message', async ({
  host,
  standIn,
  secrets,
}) => {
  const { config, checks } = await captchaService(standIn, 'recaptcha');
  const { url, data } = await host(SITE, config);
  const solved = { form_id: 'shut', 'g-recaptcha-response': 'token' };
  expect(await statusOf(url, { form_id: 'shut' })).toBe(401);
  expect(await statusOf(url, { form_id: 'made-up' })).toBe(401);
  await post(url, { form_id: 'open' });
  await post(url, {}, {}, '/_dm/s/rt/widgets/dmform.submit.jsp');
  await post(url, solved);
  secrets({ PORCHLIGHT_CAPTCHA_SECRET: 'secret' });
  for (const _ of [1, 2]) expect(await statusOf(url, solved, { 'Idempotency-Key': 'one' })).toBe(200);
  expect(checks).toHaveLength(1);
  expect(readInbox(data).map(({ captcha }) => captcha)).toEqual(['none', 'unverified', 'unverified', 'passed']);

  const captchaVerifyUrl = await standIn((_, response) => response.writeHead(500).end());
  const strict = await host(SITE, { ...config, inbox: { captchaVerifyUrl, unverified: 'refuse' } });
  expect([await statusOf(strict.url, {}, {}, '/guarded'), await statusOf(strict.url, solved)]).toEqual([401, 503]);
});

test('notifications are retried, outlive a restart, and go only where the config says', async ({ owner, secrets }) => {
  secrets({ PORCHLIGHT_WEBHOOK_SECRET: 'shared' });
  const site = folderWith({ ...SITE, 'porchlight.config.json': owner.config });
  const options = { site, data: folderWith(), port: 0 };
  owner.isDown = true;
  const first = await serve(options);
  const stranger = 'stranger@example.com';
  await post(first.url, {
    dmformsendto: stranger,
    dmformsubject: `Hi\r\nBcc: ${stranger}`,
    webhookURI: `${first.url}/x`,
  });
  await expect.poll(() => owner.refused).toBeGreaterThanOrEqual(4);
  await first.close();
  expect(await runInbox('--data', options.data)).toContain('(webhook not delivered yet: it answered 500)');

  owner.isDown = false;
  const second = await serve(options);
  await expect.poll(() => runInbox('--data', options.data)).not.toContain('not delivered');
  await second.close();
  expect(owner.mails).toMatchObject([
    { recipients: ['owner@pottery.test'], subject: `Test: home: Hi Bcc: ${stranger}` },
  ]);
  const [{ raw, headers }] = owner.hooks;
  expect(headers['porchlight-signature']).toBe(`sha256=${createHmac('sha256', 'shared').update(raw).digest('hex')}`);
});

test('the data folder is made at the first send, never inside the site, and a bad one fails truthfully', async () => {
  const site = folderWith(SITE);
  const broken = folderWith();
  writeFileSync(`${broken}/porchlight.sqlite`, 'This is not a database, though it is long enough to have a header.');
  for (const [data, status, exists] of [
    [`${folderWith()}/new`, 200, true],
    [`${site}/data`, 503, false],
    [broken, 503, true],
  ]) {
    const { url, close } = await serve({ site, data, port: 0 });
    expect((await fetch(url)).status).toBe(200);
    expect(existsSync(data)).toBe(data === broken);
    expect(await statusOf(url)).toBe(status);
    expect(existsSync(data)).toBe(exists);
    await close();
  }
});

test('a mail whose attachment is refused goes without it', async ({ host, owner }) => {
  owner.refusesFiles = true;
  const { url } = await host(SITE, owner.config);
  const { key } = await (await upload(url, 'x')).json();
  await post(url, { 'dmform-1': key, 'type-dmform-1': 'file' });
  await expect
    .poll(() => owner.mails)
    .toMatchObject([{ text: expect.stringMatching(/Hello.*a\.html.*refused the attachments/s) }]);
});

test('while another program locks the database, pages are served and a send waits its turn', async ({ host }) => {
  const { url, data } = await host(SITE);
  await post(url);
  const other = new Sqlite(`${data}/porchlight.sqlite`).exec('BEGIN IMMEDIATE');
  // Host and test share a thread, so a host that stopped it would fail the send before any page came.
  const waiting = statusOf(url, { 'dmform-0': 'Patient' });
  for (const _ of [1, 2, 3]) expect((await fetch(url)).status).toBe(200);
  other.exec('COMMIT').close();
  expect(await waiting).toBe(200);
  expect(readInbox(data).map(({ answers }) => answers['dmform-0'])).toEqual(['Hello', 'Patient']);
});
