import { text } from 'node:stream/consumers';
import { folderWith } from '../../tests/support/folders';
import { porchlight } from '../released/support';
import { expect } from '../support/test';
import { formPage } from './markup';
import { post } from './requests';
import { outboxSettled, readInbox, test } from './support';

const SITE = { 'index.html': formPage() };

test('a mail has plain labels and local time, and no line of a message passes for a field', async ({ host, owner }) => {
  const inbox = { email: owner.config.inbox.email, timeZone: 'Asia/Kolkata' };
  const { url, data } = await host(SITE, { ...owner.config, inbox });
  await post(url, {
    'dmform-0': 'Test Visitor',
    'label-dmform-0': 'Name: *',
    'dmform-1': 'Six mugs.\r\nPhone: 555 0100\u2028Paid: yes',
    'label-dmform-1': 'Message*:',
  });
  await outboxSettled(data);
  const inKolkata = new Date(Date.parse(readInbox(data)[0].received_at) + 5.5 * 3_600_000).toISOString().slice(11, 19);
  expect(owner.mails[0].text.trim().split('\n')).toEqual([
    'Name: Test Visitor',
    'Message: Six mugs.',
    '  | Phone: 555 0100',
    '  | Paid: yes',
    '',
    expect.stringMatching(`^Enquiry 1, received \\w+day,? \\d+ \\w+ \\d{4} at ${inKolkata} GMT\\+5:30$`),
  ]);
});

test('the subject names the site, from the config or else from its home page', async ({ host, owner }) => {
  const named = { 'index.html': formPage({}, { head: '<meta property="og:site_name" content="Demo Pottery">' }) };
  const { mail, inbox } = owner.config;
  for (const config of [
    { inbox: { ...inbox, siteName: 'The kiln' }, publicUrl: 'https://www.pottery.test' },
    { inbox, publicUrl: 'https://www.pottery.test' },
    { inbox },
  ]) {
    const { url, data } = await host(named, { mail, ...config });
    await post(url, { form_title: 'Ask us' });
    await outboxSettled(data);
  }
  expect(owner.mails.map(({ subject }) => subject)).toEqual([
    'The kiln: Ask us',
    'pottery.test: Ask us',
    'Demo Pottery: Ask us',
  ]);
});

/** A provider whose every token replaces the last. Resolves with the `mail` key, and the requests that it has had. */
async function oauthProvider(standIn, owner) {
  const grants = [];
  const tokenUrl = await standIn(async (request, response) => {
    const grant = Object.fromEntries(new URLSearchParams(await text(request)));
    if (grant.client_secret !== 'right') return response.writeHead(401).end('{"error":"invalid_client"}');
    owner.token = `access-${grants.push(grant)}`;
    const renewal = grant.refresh_token && { refresh_token: `refresh-${grants.length}` };
    response.end(JSON.stringify({ access_token: owner.token, expires_in: 3600, ...renewal }));
  });
  return { grants, mail: { ...owner.config.mail, oauth: { tokenUrl, clientId: 'demo', scope: 'smtp' } } };
}

test('an OAuth token is kept while it works, and renewed when it is refused', async ({
  host,
  owner,
  standIn,
  secrets,
  hostLog,
}) => {
  secrets({ PORCHLIGHT_SMTP_CLIENT_SECRET: 'right', PORCHLIGHT_SMTP_REFRESH_TOKEN: 'refresh-0' });
  const { grants, mail } = await oauthProvider(standIn, owner);
  const { url, data } = await host(SITE, { ...owner.config, mail });
  for (const isRevoked of [false, false, true]) {
    if (isRevoked) owner.token = '';
    await post(url);
    await outboxSettled(data);
  }
  expect(owner.mails.map(({ user }) => user)).toEqual(Array(3).fill('site@pottery.test'));
  expect(grants).toMatchObject(
    [0, 1].map((turn) => ({ grant_type: 'refresh_token', refresh_token: `refresh-${turn}` })),
  );
  expect(hostLog()).toMatch(/submission 3 failed, and is retried/);
  expect(hostLog()).not.toMatch(/(access|refresh)-\d/);
});

test('test-mail sends with the settings, or says what is wrong with them', async ({ owner, standIn, secrets }) => {
  const { grants, mail } = await oauthProvider(standIn, owner);
  const site = folderWith({ ...SITE, 'porchlight.config.json': { ...owner.config, mail } });
  secrets({ PORCHLIGHT_SMTP_CLIENT_SECRET: 'wrong' });
  await expect(porchlight('test-mail', site)).rejects.toThrow(/porchlight: Sending through .* 401, invalid_client\n$/);

  secrets({ PORCHLIGHT_SMTP_CLIENT_SECRET: 'right' });
  expect(await porchlight('test-mail', site)).toBe('127.0.0.1 took the mail for owner@pottery.test\n');
  expect(owner.mails).toMatchObject([{ user: 'site@pottery.test', recipients: ['owner@pottery.test'] }]);
  expect(grants).toEqual([
    { grant_type: 'client_credentials', client_id: 'demo', client_secret: 'right', scope: 'smtp' },
  ]);

  owner.refusals = { 'gone@pottery.test': 550 };
  await expect(
    porchlight('test-mail', '--config', `${site}/porchlight.config.json`, '--to', 'gone@pottery.test'),
  ).rejects.toThrow(/gone@pottery.test was refused: 550/);
});
