// Wrote `data-0.1.0`, which must never be written again by later code. For a later release's folder:
// npx tsx e2e/released/write-data-folder.ts <that release's dist/host.js> <new folder>
import { createECDH, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { mock } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../../tests/support/folders';

const [hostFile, data] = process.argv.slice(2);
const CALLS = '/_dm/s/rt/api/public/rt/site/demo';
const USERS = '/rts/auth/public/users';
const PUSH_SERVICE = 'https://push.pottery.invalid';
const PASSWORD = 'six demo mugs';

const { serve } = await import(pathToFileURL(hostFile).href);
const refusingWebhook = createServer((_, response) => response.writeHead(503).end());
await new Promise((listening) => refusingWebhook.listen(0, '127.0.0.1', listening));

const start = (inbox) => {
  const push = { contact: 'mailto:owner@pottery.test', extraServices: [PUSH_SERVICE] };
  const config = { inbox, push, members: { printMail: true } };
  return serve({ site: folderWith({ 'index.html': '<p>Demo', 'porchlight.config.json': config }), port: 0, data });
};
const nextLine = (method) => new Promise((resolve) => mock.method(console, method, resolve));

async function post(path, body, headers) {
  const response = await fetch(server.url + path, { method: 'POST', body, headers });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}
const postJson = (path, body) => post(path, JSON.stringify(body), { 'Content-Type': 'application/json' });
const enquire = (id, fields) =>
  post(`${CALLS}/contactForm`, new URLSearchParams({ form_id: '1', form_title: 'Demo enquiry', ...fields }), {
    'Idempotency-Key': id,
    Referer: 'https://pottery.test/contact',
  });

async function signUp(email, firstName) {
  const mail = nextLine('log');
  await postJson(`${USERS}/signup`, { email, firstName, lastName: 'Démo', page: '/' });
  return /set-password=(\S+)/.exec(await mail)[1];
}

let server = await start({});
await enquire('first', { 'dmform-0': 'Six demo mugs,\nglazed “céladon” ☕', 'label-dmform-0': 'Message' });
await server.close();

server = await start({ webhook: `http://127.0.0.1:${refusingWebhook.address().port}` });
const upload = await post('/_porchlight/uploads?name=demo%20sketch%20%C3%A9.txt', 'a tall demo mug');
const { key } = await upload.json();
const refused = nextLine('error');
await enquire('second', { 'dmform-0': key, 'label-dmform-0': 'Sketch', 'type-dmform-0': 'file' });
await refused;
refusingWebhook.close();

const browser = createECDH('prime256v1');
const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
await postJson(`${CALLS}/notifications/subscriptions?subEp=${PUSH_SERVICE}/demo`, { keys });
const { publicKey } = await (await fetch(`${server.url}${CALLS}/notifications/key`)).json();
await server.close();

// So that the session and the unused link do not expire under the test.
mock.timers.enable({ apis: ['Date'], now: new Date('2100-01-01') });
server = await start({});
const token = await signUp('member@example.com', 'Member');
const joined = await postJson(`${USERS}/password`, { token, password: PASSWORD });
const unusedLink = await signUp('applicant@example.com', 'Applicant');
await server.close();

const heldByVisitors = {
  uploadKey: key,
  password: PASSWORD,
  cookie: joined.headers.getSetCookie()[0].split(';')[0],
  unusedLink,
  push: { publicKey, auth: keys.auth, browserKey: browser.getPrivateKey('base64url') },
};
writeFileSync(`${data}.json`, `${JSON.stringify(heldByVisitors, null, 2)}\n`);
