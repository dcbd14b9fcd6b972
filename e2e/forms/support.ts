import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { porchlight } from '../released/support';
import Sqlite from '../support/sqlite';
import { test as base, expect, pressButton } from '../support/test';

export const test = base.extend({
  /**
   * A loopback SMTP server and webhook. Give `config` to the host; `mails` and `hooks` fill up. An address in
   * `refusals` is answered with that code, and a login must bring `token`.
   */
  owner: async ({ standIn }, use) => {
    const owner = { mails: [], hooks: [], isDown: false, refusesFiles: false, refused: 0, refusals: {}, token: '' };
    const smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      authMethods: ['XOAUTH2'],
      onAuth: ({ username, accessToken }, _, done) =>
        accessToken === owner.token ? done(null, { user: username }) : done(new Error('Wrong token')),
      onRcptTo({ address }, _, done) {
        const responseCode = owner.refusals[address];
        done(responseCode && Object.assign(new Error('Not for this one'), { responseCode }));
      },
      async onData(stream, { envelope, user }, done) {
        const mail = await simpleParser(stream);
        if (owner.isDown) return done(new Error(`Refusal ${++owner.refused}`));
        if (owner.refusesFiles && mail.attachments.length)
          return done(Object.assign(new Error('No files'), { responseCode: 552 }));
        owner.mails.push({ ...mail, user, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      },
    });
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    const webhook = await standIn(async (request, response) => {
      const raw = await text(request);
      if (owner.isDown) owner.refused++;
      else owner.hooks.push({ ...JSON.parse(raw), raw, headers: request.headers });
      response.writeHead(owner.isDown ? 500 : 200).end();
    });
    const mail = { host: '127.0.0.1', port: smtp.server.address().port, from: 'site@pottery.test' };
    await use(Object.assign(owner, { config: { mail, inbox: { email: ['owner@pottery.test'], webhook } } }));
    await new Promise((closed) => smtp.close(closed));
  },

  /** What the hosts of one test log, which is kept out of the report. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hostLog: async ({}, use) => {
    const lines = [];
    const { error, warn } = console;
    console.error = console.warn = (...parts) => lines.push(format(...parts));
    await use(() => lines.join('\n'));
    Object.assign(console, { error, warn });
  },

  /** Sets environment variables for the hosts of one test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  secrets: async ({}, use) => {
    const names = [];
    await use((values) => {
      names.push(...Object.keys(values));
      Object.assign(process.env, values);
    });
    for (const name of names) delete process.env[name];
  },
});

/** The rows in a host's database, oldest first, each with its `answers` by label. */
export function readInbox(data) {
  const file = `${data}/porchlight.sqlite`;
  if (!existsSync(file)) return [];
  const database = new Sqlite(file);
  const rows = database.prepare('SELECT * FROM submissions ORDER BY id').all();
  database.close();
  const byLabel = (answers) => Object.fromEntries(answers.map(({ label, value }) => [label, value]));
  return rows.map((row) => ({ ...row, answers: byLabel(JSON.parse(row.answers)) }));
}

export const runInbox = (...args) => porchlight('inbox', ...args);

/** Runs SQL on a host's database, as another program would, and gives the rows. */
export function query(data, sql) {
  const database = new Sqlite(`${data}/porchlight.sqlite`);
  const rows = database.prepare(sql).all();
  database.close();
  return rows;
}

/** Waits until the outbox holds nothing but what is parked. */
export const outboxSettled = (data) =>
  expect.poll(() => query(data, 'SELECT * FROM deliveries WHERE NOT is_parked')).toEqual([]);

export const ENQUIRY = { Name: 'Test Visitor', Email: 'visitor@example.com', Message: 'Six mugs, please.' };
export const SKETCH = { name: 'sketch é.txt', mimeType: 'text/plain', buffer: Buffer.from('a tall mug') };

/** `scope` is a page, or a part of one such as a dialog. */
export async function fillEnquiry(scope, answers = ENQUIRY) {
  for (const [name, value] of Object.entries(answers)) await scope.getByRole('textbox', { name }).fill(value);
}

export async function attachFile(scope, file = SKETCH) {
  await scope.locator('input[type=file]').setInputFiles(file);
  await expect(scope.getByRole('button', { name: 'Remove file' })).toBeVisible();
}

export const pressSend = (scope) => pressButton(scope, 'Send');

export const expectSent = (scope) => expect(scope.locator('.dmform-success')).toBeVisible();

/** No false success, and the visitor's text is still there. */
export async function expectUnsent(scope) {
  await expect(scope.locator('.dmform-success')).toBeHidden();
  await expect(scope.getByRole('textbox', { name: 'Message' })).toHaveValue(ENQUIRY.Message);
}

export async function sendEnquiry(scope) {
  await fillEnquiry(scope);
  await pressSend(scope);
}

export const formReady = (page) => page.locator('form[novalidate]').first().waitFor();

/** The content of the file that each enquiry has under `label`. */
export const readUploads = (url, data, label = 'Sketch') =>
  Promise.all(
    readInbox(data).map(async ({ answers }) => (await fetch(`${url}/_porchlight/uploads/${answers[label]}`)).text()),
  );
