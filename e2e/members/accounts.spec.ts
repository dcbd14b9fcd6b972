import { readdirSync, readFileSync } from 'node:fs';
import { outboxSettled, runInbox, test } from '../forms/support';
import { publishedPage } from '../support/pages';
import Sqlite from '../support/sqlite';
import { expect, expectAccessible, pressButton } from '../support/test';

const USERS = '/rts/auth/public/users';
const EMAIL = 'visitor@example.com';
const PASSWORD = 'six tall mugs';
const BAR = `<div class="dmLoginBar"><div class="login-button-state"><a href="/">Members’ door</a></div>
  <div class="profile-bar-state" hidden><a class="my-account-link" href="/shelf">My shelf</a></div></div>`;
const PAGE = publishedPage({ content: `${BAR}<div class="dmSignup"></div>` });

const configFor = ({ config }, members = {}) => ({
  mail: config.mail,
  publicUrl: 'http://pottery.test',
  members: { attemptsPerMinute: 100, ...members },
});
const press = (page, name) => pressButton(page.locator('.dmSignup'), name);
const poster = (request, url) => (call, data, headers) => request.post(`${url}${USERS}/${call}`, { data, headers });

async function nthLink(owner, index) {
  await expect.poll(() => owner.mails.length).toBeGreaterThan(index);
  return /^http:\/\/pottery\.test(\/\S*)$/m.exec(owner.mails[index].text)[1];
}
const nthToken = async (owner, index) => (await nthLink(owner, index)).split('=')[1];

async function join(post, owner) {
  await post('signup', { email: EMAIL, firstName: 'Test', page: '/' });
  return post('password', { token: await nthToken(owner, 0), password: PASSWORD });
}

for (const renderer of ['react', 'lite']) {
  test(`a visitor signs up, logs out, resets and logs in (${renderer})`, async ({ page, visit, owner, logs }) => {
    const { url } = await visit(PAGE, { config: { ...configFor(owner), renderer } });
    await page.getByLabel('First name').fill('<b>Test</b>');
    await page.getByLabel('Email').fill('Visitor@Example.com');
    await press(page, 'Sign up');
    await expect(page.getByRole('status')).toContainText('Check your email');
    await expectAccessible(page);

    await page.goto(url + (await nthLink(owner, 0)));
    await expect(page.getByRole('heading', { name: 'Choose a password' })).toBeFocused();
    await page.getByLabel('New password').fill(PASSWORD);
    await press(page, 'Save and log in');
    await expect(page.getByRole('heading', { name: 'You are logged in as <b>Test</b>' })).toBeFocused();
    await expect(page).toHaveURL(`${url}/`);

    await page.reload();
    await expect(page.locator('#member-name')).toHaveText('<b>Test</b>');
    await expect(page.getByRole('link', { name: 'My shelf' })).toHaveAttribute('href', `${url}/shelf`);
    const details = { email: EMAIL, firstname: '<b>Test</b>', lastname: '' };
    const lookUp = (call) => page.evaluate(async (name) => (await porchlight.load('members'))[name](), call);
    expect(await lookUp('getLoggedInMember')).toEqual({ memberInfo: { uuid: expect.any(String), ...details } });
    expect(await lookUp('getLoggedInUser')).toEqual({ userInfo: { id: expect.any(String), ...details } });

    await page.locator('.dmLoginBar').getByRole('button', { name: 'Log out' }).click();
    await expect(page.getByRole('link', { name: 'Members’ door' })).toBeFocused();
    await press(page, 'I already have an account');
    await page.getByLabel('Email').fill(EMAIL);
    await page.getByLabel('Password').fill('a wrong one');
    await press(page, 'Log in');
    await expect(page.getByRole('alert')).toHaveText('The email or the password is wrong.');

    await press(page, 'I forgot my password');
    await expect(page.getByLabel('Email')).toHaveValue(EMAIL);
    await press(page, 'Send me a link');
    await page.goto('about:blank');
    await page.goto(url + (await nthLink(owner, 1)));
    await page.getByLabel('New password').fill('a dozen bowls');
    await press(page, 'Save and log in');
    await press(page, 'Log out');
    await page.getByLabel('Email').fill(EMAIL);
    await page.getByLabel('Password').fill('a dozen bowls');
    await press(page, 'Log in');
    await expect(page.locator('#member-name')).toBeVisible();
    expect(logs).toEqual([]);
  });
}

test('replies do not tell who is registered, and secrets are not stored', async ({ host, owner, request }) => {
  const { url, data } = await host({ 'index.html': PAGE }, configFor(owner));
  const post = poster(request, url);
  const cookie = (await join(post, owner)).headers()['set-cookie'];
  expect(cookie).toMatch(/porchlight_session=[\w-]{43};.*HttpOnly; SameSite=Lax/);

  const stored = readdirSync(data).map((name) => readFileSync(`${data}/${name}`, 'latin1'));
  expect(stored.join()).toContain(EMAIL);
  for (const secret of [PASSWORD, /session=([\w-]+)/.exec(cookie)[1], await nthToken(owner, 0)]) {
    expect(stored.join().includes(secret)).toBe(false);
  }

  for (const call of ['reset-password', 'login', 'signup']) {
    const replyTo = async (email) => {
      const reply = await post(call, { email, password: 'a wrong one', page: '/' });
      return [reply.status(), await reply.text()];
    };
    expect(await replyTo('stranger@example.com')).toEqual(await replyTo(EMAIL));
  }
  await nthLink(owner, 3);
  const toStranger = owner.mails.filter(({ recipients }) => recipients[0] !== EMAIL);
  expect(toStranger.map(({ subject }) => subject)).toEqual(['Finish signing up']);
});

test('a link works once and expires; a reset or a log-out ends sessions', async ({ host, owner, request }) => {
  const { url, data } = await host({ 'index.html': PAGE }, configFor(owner));
  const post = poster(request, url);
  const sessionOf = (reply) => reply.headers()['set-cookie'].split(';')[0];
  const statusWith = async (cookie) => (await fetch(`${url}/rts/membership/member`, { headers: { cookie } })).status;
  const redeem = async (index) => post('password', { token: await nthToken(owner, index), password: 'a dozen bowls' });
  const expireAll = (table) =>
    new Sqlite(`${data}/porchlight.sqlite`).exec(`UPDATE ${table} SET expires_at = 1`).close();

  const first = sessionOf(await join(post, owner));
  expect((await redeem(0)).status()).toBe(410);
  await post('reset-password', { email: EMAIL, page: '/' });
  await nthLink(owner, 1);
  expireAll('member_links');
  expect((await redeem(1)).status()).toBe(410);
  expect(await statusWith(first)).toBe(200);

  await post('reset-password', { email: EMAIL, page: '/' });
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ token: await nthToken(owner, 2), password: 'a dozen bowls' });
  await fetch(`${url}${USERS}/password`, { method: 'POST', headers, body });
  expect(await statusWith(first)).toBe(401);
  expect((await post('login', { email: EMAIL, password: PASSWORD })).status()).toBe(401);

  const logIn = async () => sessionOf(await post('login', { email: EMAIL, password: 'a dozen bowls' }));
  const second = await logIn();
  await post('logout');
  expect(await statusWith(second)).toBe(401);
  const third = await logIn();
  expect(await statusWith(third)).toBe(200);
  expireAll('member_sessions');
  expect(await statusWith(third)).toBe(401);
});

test('a link that the mail server puts off is sent later, and one that it refuses is shown', async ({
  host,
  owner,
  request,
  hostLog,
}) => {
  owner.refusals = { [EMAIL]: 451, 'gone@example.com': 550 };
  const { url, data } = await host({ 'index.html': PAGE }, configFor(owner));
  const post = poster(request, url);
  for (const email of [EMAIL, 'gone@example.com']) await post('signup', { email, page: '/' });
  await expect.poll(hostLog).toMatch(/visitor@example.com failed, and is retried.*gone@example.com failed/s);
  owner.refusals = {};
  await outboxSettled(data);
  await expect(await post('password', { token: await nthToken(owner, 0), password: PASSWORD })).toBeOK();
  expect(await runInbox('--data', data)).toMatch(/^\(member-link to gone@example.com not delivered, and parked.*550/);
});

test('the field at fault is named, and a common password leaves the link usable', async ({ page, visit, owner }) => {
  const { url } = await visit(PAGE, { config: configFor(owner) });
  async function expectFault(label, message) {
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(page.getByLabel(label)).toBeFocused();
    await expect(page.getByLabel(label)).toHaveAttribute('aria-invalid', 'true');
  }
  await page.getByLabel('First name').fill('Test');
  // A browser takes this for an address.
  await page.getByLabel('Email').fill('visitor@example');
  await press(page, 'Sign up');
  await expectFault('Email', 'Please check this field: Email');
  await page.getByLabel('Email').fill(EMAIL);
  await press(page, 'Sign up');

  await page.goto(url + (await nthLink(owner, 0)));
  for (const common of ['Password1', 'mug mug mug mug ', 'zzzzzzzzzzz']) {
    await page.getByLabel('New password').fill(common);
    await Promise.all([page.waitForResponse(/password$/), press(page, 'Save and log in')]);
    await expectFault('New password', /too easy to guess/);
  }
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Save and log in');
  await expect(page.locator('#member-name')).toHaveText('Test');
});

test('bad input, other origins and too many attempts are refused', async ({ host, owner, request }) => {
  const { url } = await host({ 'index.html': PAGE }, configFor(owner, { attemptsPerMinute: 5 }));
  const post = poster(request, url);
  const signUp = { email: EMAIL, page: '/' };
  const replies = [
    await post('signup', signUp, { origin: 'https://elsewhere.test' }),
    await post('signup', { ...signUp, email: 'no address' }),
    await post('signup', { ...signUp, page: '/missing' }),
    await post('password', { token: 'x', password: 'short' }),
    await post('signup', 'email=x', { 'content-type': 'text/plain' }),
    await post('signup', { ...signUp, firstName: 'x'.repeat(9000) }),
    await post('signup', signUp),
  ];
  expect(replies.map((reply) => reply.status())).toEqual([403, 400, 400, 400, 415, 413, 429]);
  expect(owner.mails).toEqual([]);
  await expect(host({ 'index.html': PAGE }, { members: {} })).rejects.toThrow('needs the mail and publicUrl keys');
});

test('behind https the cookies are Secure, and limits follow the account from client to client', async ({
  host,
  owner,
  request,
}) => {
  const config = {
    ...configFor(owner, { attemptsPerMinute: 2 }),
    publicUrl: 'https://pottery.test',
    trustedProxies: 1,
  };
  const { url } = await host({ 'index.html': PAGE }, config);
  let clients = 0;
  const post = (call, data) => poster(request, url)(call, data, { 'x-forwarded-for': `192.0.2.${++clients}` });
  async function statusesOf(count, call, data) {
    const replies = await Promise.all(Array.from({ length: count }, () => post(call, data)));
    return replies.map((reply) => reply.status()).sort();
  }

  await post('signup', { email: EMAIL, page: '/' });
  await expect.poll(() => owner.mails.length).toBe(1);
  const joined = await post('password', { token: /=([\w-]{43})/.exec(owner.mails[0].text)[1], password: PASSWORD });
  expect(joined.headers()['set-cookie'].match(/; Secure/g)).toHaveLength(2);
  expect(await statusesOf(3, 'login', { email: EMAIL, password: 'not this one' })).toEqual([401, 401, 429]);
  expect(await statusesOf(4, 'reset-password', { email: 'nobody@example.com', page: '/' })).toEqual([
    200, 200, 200, 429,
  ]);
});

test('with members off the widgets say so or hide, and lookups reject', async ({ page, visit, logs, request }) => {
  const { url } = await visit(PAGE);
  await expect(page.locator('.dmSignup')).toContainText('not available');
  await expect(page.locator('.dmLoginBar')).toHaveText('');
  expect(logs).toEqual([]);
  expect((await poster(request, url)('signup', { email: EMAIL, page: '/' })).status()).toBe(404);

  const refusal = () => page.evaluate(async () => (await porchlight.load('members')).getLoggedInMember().catch(String));
  expect(await refusal()).toBe('Member is not authenticated');
  expect(logs.join()).toContain('test-site');
  await page.goto(`${url}/?nee=true`);
  expect(await refusal()).toBe('Member is not authenticated (in Editor server)');
});
