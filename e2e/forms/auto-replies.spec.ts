import { check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { expect } from '../support/test';
import { replyingPage } from './markup';
import { post } from './requests';
import { ENQUIRY, expectSent, outboxSettled, query, readInbox, sendEnquiry, test } from './support';

const SITE = {
  'index.html': replyingPage('1', '<p>We will write <b>soon</b>.</p><p>Clay &amp; café</p>'),
  'de.html': replyingPage('1', 'Wir melden uns.'),
  'off.html': replyingPage('2', 'Switched off', { enabled: false }),
  'guarded.html': replyingPage('3', 'Guarded', { root: 'captcha="true"' }),
};

const configFor = ({ config }, more) => ({ mail: config.mail, inbox: { autoReply: true }, ...more });
const replies = ({ mails }) => mails.map(({ recipients, text }) => `${recipients}: ${text.trim()}`);
const from = (email, form_id = '1') => ({ form_id, 'dmform-1': email, 'type-dmform-1': 'email' });

test("a visitor gets the page's own reply", async ({ page, visit, owner }) => {
  const { data } = await visit(SITE, { config: configFor(owner) });
  await sendEnquiry(page);
  await expectSent(page);
  await outboxSettled(data);
  expect(replies(owner)).toEqual([`${ENQUIRY.Email}: We will write soon.\nClay & café`]);
  const [mail] = owner.mails;
  expect(mail).toMatchObject({
    subject: 'Thanks',
    from: { value: [{ name: 'Demo Pottery', address: 'site@pottery.test' }] },
  });
  expect(mail.headers.get('auto-submitted')).toBe('auto-replied');
});

test("so does one whose form the owner has wired to the site's own host", async ({ host, owner }) => {
  const site = { 'index.html': replyingPage('1', 'Taken in.', { form: 'action="/api/contact"' }) };
  const { url, data } = await host(site, configFor(owner, { forms: { adopt: ['/api/contact'] } }));
  await post(url, { 'dmform-1': 'one@example.com' }, {}, '/api/contact');
  await outboxSettled(data);
  expect(replies(owner)).toEqual(['one@example.com: Taken in.']);
  expect(readInbox(data)).toMatchObject([{ form_id: '/api/contact' }]);
});

test('a request chooses none of the words, and an address gets one reply a day', async ({ host, owner }) => {
  const { url, data } = await host(SITE, configFor(owner));
  const forged = {
    dmformautoreplyenabled: 'true',
    dmformautoreplyfrom: 'Forged',
    dmformautoreplysubject: 'Forged',
    dmformautoreplymsg: btoa('Forged'),
  };
  const send = (fields) => post(url, { ...forged, ...fields }, { referer: `${url}/de.html` });
  for (const email of ['one@example.com', 'ONE+again@example.com']) await send(from(email));
  for (const id of ['2', 'made-up']) await send(from('two@example.com', id));
  await outboxSettled(data);
  expect(replies(owner)).toEqual(['one@example.com: Wir melden uns.']);
  expect(JSON.stringify(owner.mails)).not.toContain('Forged');

  query(data, `UPDATE auto_replies SET sent_at = sent_at - ${24 * 3_600_000} RETURNING 1`);
  await send(from('one@example.com'));
  await outboxSettled(data);
  expect(owner.mails).toHaveLength(2);
});

test('a reply that is put off still goes, and an unverified sender gets none', async ({ host, owner, hostLog }) => {
  const { url, data } = await host(SITE, configFor(owner, { captcha: { provider: 'recaptcha', siteKey: 'demo' } }));
  owner.refusals = { 'one@example.com': 451 };
  await post(url, from('two@example.com', '3'), {}, '/guarded');
  await post(url, from('one@example.com'));
  await expect.poll(hostLog).toContain('auto-reply for submission 2 failed');
  owner.refusals = {};
  await outboxSettled(data);
  expect(owner.mails).toMatchObject([{ recipients: ['one@example.com'] }]);
});

test('without inbox.autoReply none is sent, and check says that the site expects them', async ({ host, owner }) => {
  const { url, data } = await host(SITE, owner.config);
  await post(url, from('one@example.com'));
  await outboxSettled(data);
  expect(owner.mails).toMatchObject([{ recipients: ['owner@pottery.test'] }]);

  async function findingWith(config) {
    const { findings } = await check({ site: folderWith({ ...SITE, 'porchlight.config.json': config }) });
    return findings.find(({ subject }) => subject === 'auto-reply');
  }
  expect(await findingWith({})).toMatchObject({ count: 3, advice: expect.stringContaining('inbox.autoReply') });
  expect(await findingWith(configFor(owner))).toBeUndefined();
});
