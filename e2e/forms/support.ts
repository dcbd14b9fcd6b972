import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import Sqlite from '../support/sqlite';
import { test as base, expect, pressButton } from '../support/test';

export const test = base.extend({
  /** A loopback SMTP server and webhook. Give `config` to the host; `mails` and `hooks` fill up. */
  owner: async ({ standIn }, use) => {
    const owner = { mails: [], hooks: [], isDown: false, refusesFiles: false, refused: 0 };
    const smtp = new SMTPServer({
      authOptional: true,
      disabledCommands: ['STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      async onData(stream, { envelope }, done) {
        const mail = await simpleParser(stream);
        if (owner.isDown) return done(new Error(`Refusal ${++owner.refused}`));
        if (owner.refusesFiles && mail.attachments.length)
          return done(Object.assign(new Error('No files'), { responseCode: 552 }));
        owner.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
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

export const runInbox = async (...args) =>
  (await promisify(execFile)(process.execPath, ['dist/cli.js', 'inbox', ...args])).stdout;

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
