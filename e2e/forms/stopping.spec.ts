import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { folderWith } from '../../tests/support/folders';
import { expect } from '../support/test';
import { formPage } from './markup';
import { post, SEND } from './requests';
import { readInbox, runInbox, test } from './support';

/** Resolves once the host has begun on the request, with the function that sends the rest of it. */
async function beginPost(address, type, start) {
  const sending = request(address, { method: 'POST', headers: { 'Content-Type': type, Expect: '100-continue' } });
  const answered = once(sending, 'response');
  await once(sending, 'continue');
  sending.write(start);
  return async (rest) => {
    sending.end(rest);
    return json((await answered)[0]);
  };
}

test('on SIGTERM a send, an upload and a notification that are under way all finish', async ({ standIn }) => {
  const calls = [];
  const webhook = await standIn((_, response) => calls.push(response));
  const site = folderWith({ 'index.html': formPage(), 'porchlight.config.json': { inbox: { webhook } } });
  const data = folderWith();
  const host = spawn(process.execPath, ['dist/cli.js', 'serve', site, '--port', '0', '--data', data]);
  const exited = once(host, 'exit');
  try {
    const [url] = /http:\S+/.exec(await once(host.stdout, 'data'));
    await post(url);
    await expect.poll(() => calls.length).toBe(1);
    const finishSend = await beginPost(url + SEND, 'application/x-www-form-urlencoded', 'dmform-0=Just');
    const finishUpload = await beginPost(`${url}/_porchlight/uploads`, 'text/plain', 'a tall');

    host.kill('SIGTERM');
    await expect.poll(() => fetch(url, { method: 'HEAD' }).catch(() => 'closed')).toBe('closed');
    expect(await finishSend('+in+time')).toEqual({ ok: true });
    const { key } = await finishUpload(' mug');
    calls[0].end();
    expect(await exited).toEqual([0, null]);

    expect(readFileSync(`${data}/uploads/${key}`, 'utf8')).toBe('a tall mug');
    expect(readInbox(data).map(({ answers }) => answers['dmform-0'])).toEqual(['Hello', 'Just in time']);
    // The first call will not be repeated, and the second waits for the next start.
    expect((await runInbox('--data', data)).match(/^#\d|not delivered/gm)).toEqual(['#1', '#2', 'not delivered']);
  } finally {
    host.kill('SIGKILL');
  }
});
