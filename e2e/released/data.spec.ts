// Opens a copy of the data folder that 0.1.0 wrote (schema 2), through the command line and the host alone.
import { createECDH } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { buffer, json } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import ece from 'http_ece';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { test as base, expect } from '../support/test';
import { porchlight } from './support';

const FIXTURE = 'e2e/released/data-0.1.0';
const CALLS = '/_dm/s/rt/api/public/rt/site/demo';
const USERS = '/rts/auth/public/users';
const FIRST_MESSAGE = 'Six demo mugs,\nglazed “céladon” ☕';

/** What the demo's visitors kept: their cookie, password, link and keys. */
const held = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  data: async ({}, use) => {
    const copy = folderWith();
    cpSync(FIXTURE, copy, { recursive: true });
    await use(copy);
  },

  /** Starts the host on that copy, with a config. Resolves with its URL. */
  start: async ({ data }, use) => {
    let server;
    await use(async (config = {}) => {
      const site = folderWith({ 'index.html': '<p>Demo', 'porchlight.config.json': config });
      server = await serve({ site, data, port: 0 });
      return server.url;
    });
    await server?.close();
  },
});

test('enquiries and their file are read, a repeat is known, and a new one follows them', async ({
  data,
  start,
  request,
}) => {
  const sheet = await porchlight('inbox', '--data', data, '--csv');
  expect(sheet).toContain(
    `"1","2026-12-26T09:11:16.624Z","Demo enquiry","https://pottery.test/contact","none","${FIRST_MESSAGE}"`,
  );
  expect(sheet).toMatch(/^"2",.*demo sketch é\.txt/m);

  const url = await start();
  const file = await request.get(`${url}/_porchlight/uploads/${held.uploadKey}`);
  expect(await file.text()).toBe('a tall demo mug');
  expect(file.headers()['content-disposition']).toContain('demo%20sketch%20%C3%A9.txt');

  for (const message of [FIRST_MESSAGE, 'A new demo bowl']) {
    const form = { form_id: '1', 'dmform-0': message, 'label-dmform-0': 'Message' };
    await expect(
      await request.post(`${url}${CALLS}/contactForm`, { form, headers: { 'Idempotency-Key': 'first' } }),
    ).toBeOK();
  }
  const list = await porchlight('inbox', '--data', data);
  expect(list.match(/^#\d+/gm)).toEqual(['#1', '#2', '#3']);
  expect(list).toMatch(/#3.*\n.*A new demo bowl/);
});

test('the notification that was waiting is delivered', async ({ data, start, standIn }) => {
  expect(await porchlight('inbox', '--data', data)).toContain('webhook not delivered yet: it answered 503');
  const hooks = [];
  const webhook = await standIn(async (request, response) => {
    hooks.push(await json(request));
    response.end();
  });
  await start({ inbox: { webhook } });
  await expect.poll(() => porchlight('inbox', '--data', data)).not.toContain('not delivered');
  expect(hooks).toMatchObject([{ id: 2, answers: [{ value: held.uploadKey, fileName: 'demo sketch é.txt' }] }]);
});

test("a member's session and password, and a mailed link, still work", async ({ start, request }) => {
  const users = (await start({ members: { printMail: true } })) + USERS;
  const me = async (headers) => (await request.get(`${users}/me`, { headers })).json();
  const member = await me({ cookie: held.cookie });
  expect(member).toMatchObject({ email: 'member@example.com', firstName: 'Member', lastName: 'Démo' });

  await request.post(`${users}/login`, { data: { email: member.email, password: held.password } });
  expect(await me()).toEqual(member);

  await request.post(`${users}/password`, { data: { token: held.unusedLink, password: 'a dozen demo bowls' } });
  expect(await me()).toMatchObject({ email: 'applicant@example.com', firstName: 'Applicant' });
});

test('a subscriber can read a push, which is signed with the same key', async ({ data, start, standIn, request }) => {
  const { publicKey, auth, browserKey } = held.push;
  const privateKey = createECDH('prime256v1');
  privateKey.setPrivateKey(browserKey, 'base64url');
  const received = [];
  const service = await standIn(async (push, response) => {
    const plain = ece.decrypt(await buffer(push), { version: 'aes128gcm', privateKey, authSecret: auth });
    received.push({ ...JSON.parse(plain), signature: push.headers.authorization });
    response.writeHead(201).end();
  });
  // The stand-in's port cannot be known beforehand. Only that changes, before any of today's code sees the copy.
  const database = new Sqlite(`${data}/porchlight.sqlite`);
  expect(database.pragma('user_version', { simple: true })).toBe(2);
  database.prepare('UPDATE push_subscriptions SET endpoint = ?').run(`${service}/demo`);
  database.close();

  const url = await start({ push: { contact: 'mailto:owner@pottery.test', extraServices: [service] } });
  expect(await (await request.get(`${url}${CALLS}/notifications/key`)).json()).toEqual({ publicKey });
  await porchlight('push', '--title', 'Demo', '--body', 'The kiln is open', '--url', '/news', '--data', data);
  expect(received).toEqual([
    { title: 'Demo', body: 'The kiln is open', url: '/news', signature: expect.stringContaining(`k=${publicKey}`) },
  ]);
});
