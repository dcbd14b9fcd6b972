import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect } from '../support/test';
import { formPage } from './markup';
import { post } from './requests';
import { outboxSettled, runInbox, test } from './support';

const SITE = { 'index.html': formPage() };

test('each recipient gets the mail once, whether taken at once, put off or refused', async ({
  host,
  owner,
  hostLog,
}) => {
  const email = ['First@Pottery.test', 'busy@pottery.test', 'gone@pottery.test'];
  const received = () => owner.mails.map(({ recipients }) => recipients);
  owner.refusals = { 'busy@pottery.test': 451, 'gone@pottery.test': 550 };
  const { url, data } = await host(SITE, { mail: owner.config.mail, inbox: { email } });
  await post(url);
  await expect.poll(hostLog).toMatch(/retried in 1 s: busy@pottery.test was refused: 451/);

  delete owner.refusals['busy@pottery.test'];
  await outboxSettled(data);
  expect(received()).toEqual([['First@pottery.test'], ['busy@pottery.test']]);
  expect(await runInbox('--data', data)).toMatch(/parked until --retry: gone@pottery.test was refused: 550/);

  owner.refusals = {};
  await runInbox('--data', data, '--retry');
  await outboxSettled(data);
  expect(received()).toEqual([['First@pottery.test'], ['busy@pottery.test'], ['gone@pottery.test']]);
});

test('a webhook that has saved is done with, one that cannot succeed is parked, and the rest are retried', async ({
  host,
  standIn,
  hostLog,
}) => {
  const replies = {
    saved: [303, { location: '/thanks' }],
    sheet: [302, { location: 'https://script.googleusercontent.com/macros/echo' }],
    login: [302, { location: 'https://accounts.example/ServiceLogin' }],
    guarded: [303, { location: '/sign-in' }],
    moved: [308, { location: '/new/secret-path' }],
    gone: [410],
    busy: [429],
    down: [503],
  };
  const names = Object.keys(replies);
  const calls = [];
  const webhook = await standIn(async (request, response) => {
    const name = request.url === '/' ? (await json(request)).answers[0].value : request.url;
    const [status, headers] = calls.includes(name) ? [200] : (replies[name] ?? [404]);
    calls.push(name);
    response.writeHead(status, headers).end();
  });
  const { url, data } = await host(SITE, { inbox: { webhook } });
  const parked = async () => (await runInbox('--data', data)).match(/\w+(?=\n.*parked until --retry: it answered)/g);

  for (const name of names) await post(url, { 'dmform-0': name });
  await outboxSettled(data);
  expect(calls.toSorted()).toEqual([...names, 'busy', 'down'].sort());
  expect(await parked()).toEqual(['login', 'guarded', 'moved', 'gone']);
  expect(hostLog()).toContain('submission 6 failed, and is parked');
  expect(hostLog()).not.toContain('secret-path');

  expect(await runInbox('--data', data, '--retry', '6')).toContain('Queued 1 again');
  await outboxSettled(data);
  expect(calls.slice(names.length + 2)).toEqual(['gone']);
  expect(await parked()).toEqual(['login', 'guarded', 'moved']);
});

test("the password in a webhook's or a feed's address is sent, and is never shown", async ({
  host,
  standIn,
  request,
  hostLog,
}) => {
  const logins = [];
  const service = await standIn(({ url, headers }, response) => {
    logins.push(`${url} ${Buffer.from(headers.authorization.replace('Basic ', ''), 'base64')}`);
    if (url === '/broken.ics') return response.destroy();
    response.writeHead(url === '/hook' ? 410 : 200).end('BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n');
  });
  const guarded = service.replace('//', '//potter:s3cret%40100%@');
  const calendars = { good: { feed: `${guarded}/good.ics` }, broken: { feed: `${guarded}/broken.ics` } };
  const { url, data } = await host(SITE, { inbox: { webhook: `${guarded}/hook` }, calendars });
  async function calendarStatus(id) {
    const command = { commandID: 'd1_loadNewGoogleCalendar', 'data-public-calendar-id': btoa(id) };
    return (await request.post(`${url}/_dm/s/rt/api/public/wpl/site/test-site`, { data: command })).status();
  }

  await post(url);
  await outboxSettled(data);
  expect([await calendarStatus('good'), await calendarStatus('broken')]).toEqual([200, 502]);
  expect(logins).toEqual(['/hook', '/good.ics', '/broken.ics'].map((path) => `${path} potter:s3cret@100%`));
  expect(hostLog()).toMatch(/answered 410.*calendar broken/s);
  const stored = readFileSync(`${data}/porchlight.sqlite-wal`, 'latin1');
  expect(stored).toContain('answered 410');
  expect((hostLog() + stored + (await (await fetch(url)).text())).includes('s3cret')).toBe(false);
});
