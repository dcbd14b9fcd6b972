import { execFile } from 'node:child_process';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { launchOptions } from '../../tools/chromium';
import { recordCalls } from '../listings/sites';
import { publishedPage } from '../support/pages';
import { test as base, expect, expectAccessible, widgetsSettled } from '../support/test';

base.use({ launchOptions });

const CALLS = '/_dm/s/rt/api/public/rt/site/test-site/notifications';
const CONTACT = 'mailto:owner@pottery.test';
const MESSAGE = { title: 'The kiln is open ☕', body: '<b>Six</b> mugs', url: '/news' };

const column = (mode) => `<div class="dmRespCol" id="${mode}"><h2>News</h2><p class="push-notifs-related">Be told</p>
  <a data-push-notifs data-text="Tell me" data-hide-when-unsupported="${mode}"><span class="text">Tell me</span></a></div>`;
const PAGE = publishedPage({ content: column('button'), parameters: { NotificationSubDomain: 'pottery' } });

const runPush = (data, message = MESSAGE) =>
  new Promise((resolve) => {
    const args = Object.entries({ ...message, data }).flatMap(([name, value]) => [`--${name}`, value]);
    execFile(process.execPath, ['dist/cli.js', 'push', ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });

const test = base.extend({
  /** A loopback push service that decrypts what it gets, and answers with the status that its path names. */
  service: async ({ standIn }, use) => {
    const privateKey = createECDH('prime256v1');
    const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    const received = [];
    const url = await standIn(async (request, response) => {
      const plain = ece.decrypt(await buffer(request), { version: 'aes128gcm', privateKey, authSecret: keys.auth });
      received.push({ path: request.url, text: `${plain}`, authorization: request.headers.authorization });
      response.writeHead(Number(request.url.slice(1)), { location: '/201' }).end();
    });
    await use({ url, keys, received, config: { push: { contact: CONTACT, extraServices: [url] } } });
  },
});

/** Stands in for the browser's talk with its maker's service. The worker and the permission are real. */
const standInForSubscribing = (page, { url, keys }) =>
  page.addInitScript(
    ({ endpoint, keys }) => {
      const read = () =>
        localStorage.key_ && {
          endpoint,
          options: { applicationServerKey: Uint8Array.from(JSON.parse(localStorage.key_)).buffer },
          toJSON: () => ({ endpoint, keys }),
          unsubscribe: async () => delete localStorage.key_,
        };
      PushManager.prototype.getSubscription = async () => read() ?? null;
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.key_ = JSON.stringify([...applicationServerKey]);
        return read();
      };
    },
    { endpoint: `${url}/201`, keys },
  );

function expectSignedBy(authorization, publicKey) {
  const [, head, claims, signature] = /t=([\w-]+)\.([\w-]+)\.([\w-]+)/.exec(authorization);
  const part = (from) => Buffer.from(publicKey).toString('base64url', from, from + 32);
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x: part(1), y: part(33) } });
  const signed = Buffer.from(`${head}.${claims}`);
  expect(verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'))).toBe(true);
  expect(JSON.parse(`${Buffer.from(claims, 'base64url')}`).sub).toBe(CONTACT);
}

test('a subscriber’s message is decrypted and shown, until they leave', async ({
  page,
  context,
  visit,
  service,
  logs,
}) => {
  await context.grantPermissions(['notifications']);
  await standInForSubscribing(page, service);
  const { url, data } = await visit(PAGE, { config: service.config });
  const calls = await recordCalls(page);
  const subscription = `${CALLS}/subscriptions?subEp=${service.url}/201`;
  await page.getByRole('button', { name: 'Tell me' }).press('Space');
  await expect(page.getByRole('status')).toHaveText('Notifications are on.');
  await expectAccessible(page);

  expect(await runPush(data)).toEqual({ code: 0, output: expect.stringContaining('Sent to 1;') });
  const [{ text, authorization }] = service.received;
  expect(JSON.parse(text)).toEqual(MESSAGE);
  expectSignedBy(authorization, await page.evaluate(() => JSON.parse(localStorage.key_)));

  const devTools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await registered;
  expect(scopeURL).toBe(`${url}/_porchlight/push/`);
  // A test machine may have no desktop to show a notification on.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    registration.showNotification = async (title, { body, data }) =>
      Object.assign(self, { shown: { title, body, url: data } });
  });
  await devTools.send('ServiceWorker.deliverPushMessage', { origin: url, registrationId, data: text });
  await expect.poll(() => worker.evaluate(() => self.shown)).toEqual(MESSAGE);

  await page.reload();
  await page.getByRole('button', { name: 'Unsubscribe from Notifications' }).click();
  await expect(page.getByRole('button', { name: 'Tell me' })).toBeVisible();
  expect((await runPush(data)).output).toContain('Sent to 0;');
  expect(calls).toEqual([
    { call: `POST ${subscription}&subDomain=pottery&deviceID=0`, body: { keys: service.keys } },
    { call: `DELETE ${subscription}`, body: null },
  ]);
  expect(logs).toEqual([]);
});

test('a subscription that the host refuses is undone', async ({ page, context, visit, service, logs }) => {
  await context.grantPermissions(['notifications']);
  await standInForSubscribing(page, service);
  await visit(PAGE, { config: { push: { contact: CONTACT } } });
  await page.getByRole('button', { name: 'Tell me' }).click();
  await expect(page.getByRole('status')).toContainText('did not work');
  expect(await page.evaluate(() => localStorage.key_)).toBeUndefined();
  expect(logs).toEqual([expect.stringContaining('could not change the subscription')]);
});

test('dead endpoints are dropped, failures named, and unlisted services spared', async ({ host, service, request }) => {
  const { url, data, folder } = await host({ 'index.html': PAGE }, service.config);
  const subscribe = (status, keys = service.keys) =>
    request.post(`${url}${CALLS}/subscriptions`, { params: { subEp: `${service.url}/${status}` }, data: { keys } });
  expect((await subscribe(201, { ...service.keys, p256dh: 'B'.repeat(87) })).status()).toBe(400);
  for (const status of [201, 307, 403, 410]) await subscribe(status);

  const { code, output } = await runPush(data);
  expect(code).toBe(1);
  expect(output).toMatch(/Sent to 1; dropped 1.*answered 403: it did not accept the keys/s);
  expect(service.received.map(({ path }) => path).sort()).toEqual(['/201', '/307', '/403', '/410']);
  expect((await runPush(data, { ...MESSAGE, body: 'x'.repeat(4000) })).output).toContain('bytes too long');
  expect((await runPush(data, { ...MESSAGE, url: 'javascript:0' })).output).toContain('--url takes');

  const config = `${folderWith({ 'config.json': { push: { contact: CONTACT } } })}/config.json`;
  await (await serve({ site: folder, port: 0, data, config })).close();
  expect((await runPush(data)).output).toContain(`not sent to 3: ${service.url} is not a known push service`);
  expect(service.received).toHaveLength(4);
});

test('where push is off, each button hides as its attribute says', async ({ page, visit, logs }) => {
  await visit(publishedPage({ content: ['button', 'column', 'disable'].map(column).join('') }));
  await expect(page.locator('#button')).toHaveText('News', { useInnerText: true });
  await expect(page.locator('#column')).toBeHidden();
  await expect(page.locator('#disable .disabledBtn')).toBeDisabled();
  expect(logs).toEqual([]);
});

test('denied permission, the force setting, no custom domain and a preview', async ({ page, visit, service }) => {
  const button = page.locator('[data-push-notifs]');
  const { url } = await visit(PAGE, { config: { ...service.config, parameters: { HasCustomDomain: false } } });
  await expect(button).toBeHidden();
  await page.goto(`${url}/?preview=true`);
  await widgetsSettled(page);
  await button.click();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await page.addInitScript(() => Object.defineProperty(Notification, 'permission', { value: 'denied' }));
  await visit(PAGE, { config: service.config });
  await expect(button).toBeHidden();
  await visit(PAGE, { config: { ...service.config, commonProps: { 'rt.pushnotifs.force.button': true } } });
  await expect(button).toBeDisabled();
  await expect(page.getByRole('status')).toContainText('blocked');
});
