// What must hold whichever database the host uses.

import { createECDH, randomBytes } from 'node:crypto';
import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { backup, vitals } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { replyingPage } from '../forms/markup';
import { fileFields } from '../forms/requests';
import { query } from '../forms/support';
import { expect } from '../support/test';
import { agencyWith, NOTIFICATIONS, run, siteFiles, test, UPLOADS, USERS } from './support';

const MEMBER = { email: 'member@example.com', password: 'a dozen demo bowls' };
const PUSH = { contact: 'mailto:owner@pottery.test' };

const linkIn = (mail) => /#set-password=(\S+)/.exec(mail.text)[1];

function subscribe(visitor, endpoint) {
  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  const keys = { p256dh, auth: randomBytes(16).toString('base64url') };
  return visitor.postJson(`${NOTIFICATIONS}/subscriptions?subEp=${endpoint}`, { keys });
}

/** `createStorage` resolves with new and empty `data` and `databaseUrl`, and with `rows(site, table)` to look into them. */
export function testStorage(createStorage) {
  async function twoSites(start, configOf) {
    const { rows, ...storage } = await createStorage();
    const { sites } = agencyWith({ kiln: configOf('kiln'), loom: configOf('loom') });
    const host = await start({ ...storage, sites });
    return { storage, rows, sites, kiln: host.visitor('kiln.test'), loom: host.visitor('loom.test') };
  }

  test("no route or command reaches another site's enquiries and files", async ({ start, owner }) => {
    const { mail } = owner.config;
    const { storage, rows, kiln, loom } = await twoSites(start, (name) => ({
      mail,
      inbox: { email: [`owner@${name}.test`] },
    }));
    const { key } = (await kiln.upload('a secret glaze')).json();
    const send = { fields: fileFields(key), headers: { 'Idempotency-Key': 'same' } };
    for (const _ of ['once', 'again']) expect((await kiln.send('For the kiln', send)).status).toBe(200);

    expect((await kiln.ask(`${UPLOADS}/${key}`)).text).toBe('a secret glaze');
    for (const path of [key, `..%2F..%2Fkiln%2Fuploads%2F${key}`, `${key}%00`])
      expect((await loom.ask(`${UPLOADS}/${path}`, { headers: { 'X-Forwarded-Host': 'kiln.test' } })).status).toBe(404);
    expect((await loom.send('For the loom', { ...send, query: '?ownUploads=true' })).status).toBe(410);
    expect((await loom.send('For the loom', send)).status).toBe(200);
    expect((await loom.send('From its page', { headers: { Origin: 'http://kiln.test' } })).status).toBe(403);

    await expect
      .poll(async () => [await rows('kiln', 'deliveries'), await rows('loom', 'deliveries')])
      .toEqual([[], []]);
    const mails = owner.mails.map(({ recipients, text, attachments }) => [
      `${recipients}`,
      /For the \w+/.exec(text)[0],
      attachments.map(({ content }) => `${content}`),
    ]);
    expect(mails.sort()).toEqual([
      ['owner@kiln.test', 'For the kiln', ['a secret glaze']],
      ['owner@loom.test', 'For the loom', []],
    ]);

    expect((await run(storage, 'inbox', '--site', 'loom', '--delete', '1')).stdout).toBe('Erased submission 1\n');
    expect(await rows('loom', 'submissions')).toEqual([]);
    expect((await run(storage, 'inbox', '--site', 'kiln')).stdout).toMatch(
      /^#1 .*\n.*For the kiln\n.*sketch\.txt \(.*upload.*\n\n$/,
    );
    expect(await run(storage, 'inbox')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/--site.*kiln, loom/),
    });
  });

  test("a member's link, session and password open no other site", async ({ start, owner }) => {
    const { mail } = owner.config;
    const { kiln, loom } = await twoSites(start, (name) => ({ mail, members: {}, publicUrl: `http://${name}.test` }));
    await kiln.postJson(`${USERS}/signup`, { email: MEMBER.email, page: '/' });
    await expect.poll(() => owner.mails.length).toBe(1);
    const choice = { token: linkIn(owner.mails[0]), password: MEMBER.password };
    expect((await loom.postJson(`${USERS}/password`, choice)).status).toBe(410);
    const { headers } = await kiln.postJson(`${USERS}/password`, choice);
    const session = { cookie: headers['set-cookie'][0].split(';')[0] };

    expect((await loom.postJson(`${USERS}/login`, MEMBER)).status).toBe(401);
    await loom.postJson(`${USERS}/logout`, {}, session);
    for (const path of [`${USERS}/me`, '/rts/membership/member']) {
      expect((await loom.ask(path, { headers: session })).status).toBe(401);
      expect((await kiln.ask(path, { headers: session })).text).toContain(MEMBER.email);
    }

    // The same address joins the other site, which changes nothing on the first.
    await loom.postJson(`${USERS}/signup`, { email: MEMBER.email, page: '/' });
    await expect.poll(() => owner.mails[1]?.subject).toBe('Finish signing up');
    expect(
      (await loom.postJson(`${USERS}/password`, { token: linkIn(owner.mails[1]), password: 'a warp and a weft' }))
        .status,
    ).toBe(200);
    expect((await kiln.ask(`${USERS}/me`, { headers: session })).status).toBe(200);
    expect((await kiln.postJson(`${USERS}/login`, MEMBER)).status).toBe(200);
  });

  test('push keys, subscriptions, vitals and rate limits are each site’s own', async ({ start, standIn }) => {
    const pushed = [];
    const service = await standIn(({ url }, response) => pushed.push(url) && response.writeHead(201).end());
    const config = { push: { ...PUSH, extraServices: [service] }, vitals: {}, inbox: { sendsPerMinute: 1 } };
    const { storage, kiln, loom } = await twoSites(start, () => config);
    const [kilnKey, loomKey] = await Promise.all([kiln, loom].map(({ ask }) => ask(`${NOTIFICATIONS}/key`)));
    expect(kilnKey.json().publicKey).not.toBe(loomKey.json().publicKey);

    await subscribe(kiln, `${service}/kiln`);
    await subscribe(loom, `${service}/loom`);
    await loom.ask(`${NOTIFICATIONS}/subscriptions?subEp=${service}/kiln`, { method: 'DELETE' });
    await run(storage, 'push', '--site', 'kiln', '--title', 'Demo', '--body', 'The kiln is open');
    expect(pushed).toEqual(['/kiln']);

    const visit = { page: '/', device: 'mobile', lcp: { value: 900 } };
    const visitsTo = async (site) =>
      (await vitals({ ...storage, site })).pages.map(({ visits, lcp }) => [visits, lcp.p75]);
    await kiln.postJson('/_porchlight/vitals', visit);
    await expect.poll(() => visitsTo('kiln')).toEqual([[1, 900]]);
    await loom.postJson('/_porchlight/vitals', { ...visit, lcp: { value: 5000 }, replaces: visit });
    await loom.postJson('/_porchlight/vitals', { ...visit, lcp: { value: 100 } });
    await expect.poll(() => visitsTo('loom')).toEqual([[1, 100]]);
    expect(await visitsTo('kiln')).toEqual([[1, 900]]);
    await kiln.postJson('/_porchlight/vitals', { ...visit, lcp: { value: 950 }, replaces: visit });
    await expect.poll(() => visitsTo('kiln')).toEqual([[1, 950]]);
    expect((await run(storage, 'vitals', '--site', 'kiln')).stdout).toContain('LCP  950 ms');

    const statuses = [await kiln.send('One'), await kiln.send('Two'), await loom.send('One')].map(
      ({ status }) => status,
    );
    expect(statuses).toEqual([200, 429, 200]);
  });

  test('files of any size come back whole or by range, within the cap, and any text is stored once', async ({
    start,
  }) => {
    const inbox = { uploadsPerMinute: 50, sendsPerMinute: 50, uploadMegabytes: 2 };
    const { rows, kiln } = await twoSites(start, () => ({ inbox }));
    const large = randomBytes(1_970_000);
    const [path, emptyPath] = [await kiln.upload(large), await kiln.upload('')].map(
      (reply) => `${UPLOADS}/${reply.json().key}`,
    );
    expect((await kiln.ask(path)).bytes.equals(large)).toBe(true);
    const part = await kiln.ask(path, { headers: { Range: 'bytes=600000-1200000' } });
    expect(part.bytes.equals(large.subarray(600_000, 1_200_001))).toBe(true);
    expect(await kiln.ask(emptyPath)).toMatchObject({ status: 200, text: '' });

    const together = (count, act) => Promise.all(Array.from({ length: count }, async () => (await act()).status));
    // Small enough to arrive whole: a refusal closes the connection, which would fail a sender that is still writing.
    expect((await together(4, () => kiln.upload(large.subarray(0, 20_000)))).sort()).toEqual([201, 507, 507, 507]);

    const text = "Céladon ☕ \0 '); DROP TABLE submissions; --";
    const send = { fields: fileFields(text), headers: { 'Idempotency-Key': 'one' } };
    expect(await together(6, () => kiln.send(text, send))).toEqual(Array(6).fill(200));
    await kiln.send('The next');
    const stored = (await rows('kiln', 'submissions')).map(({ id, answers }) => [
      Number(id),
      JSON.parse(answers)[0].value,
    ]);
    expect(stored).toEqual([
      [1, text],
      [2, 'The next'],
    ]);
  });

  test('auto-replies and keepDays work', async ({ start, owner }) => {
    const { rows, ...storage } = await createStorage();
    const config = { mail: owner.config.mail, inbox: { autoReply: true } };
    const site = folderWith({ 'index.html': replyingPage('1', 'Thank you'), 'porchlight.config.json': config });
    const host = await start({ ...storage, site });
    const { key } = (await host.visitor().upload('old')).json();
    const fields = { ...fileFields(key), form_id: '1', 'dmform-1': 'visitor@example.com', 'type-dmform-1': 'email' };
    for (const message of ['One', 'Two']) await host.visitor().send(message, { fields });
    await expect.poll(() => rows(undefined, 'deliveries')).toEqual([]);
    expect(owner.mails.map(({ recipients }) => recipients)).toEqual([['visitor@example.com']]);
    await host.close();

    writeFileSync(`${site}/porchlight.config.json`, JSON.stringify({ inbox: { keepDays: 1e-9 } }));
    const later = await start({ ...storage, site });
    await expect.poll(() => rows(undefined, 'submissions')).toEqual([]);
    expect((await later.visitor().ask(`${UPLOADS}/${key}`)).status).toBe(404);
  });

  test('data follows its site, and is refused to another until it is handed over', async ({ start }) => {
    const { rows, ...storage } = await createStorage();
    const sendThrough = async (site) => {
      const host = await start({ ...storage, site });
      expect((await host.visitor().send(site)).status).toBe(200);
      await host.close();
    };
    const [first, other] = [folderWith(siteFiles('kiln')), folderWith(siteFiles('loom'))];
    await sendThrough(first);
    renameSync(first, `${first}-moved`);
    await sendThrough(`${first}-moved`);
    await sendThrough(
      folderWith({
        'Pages/desktop/home/index.html': '<title>Clay &amp; Co</title>',
        'Scripts/desktop.js': "var Parameters = { SiteAlias: 'kiln' };",
      }),
    );

    await expect(sendThrough(other)).rejects.toThrow(
      /belongs to another site, "Clay & Co" \(kiln\).*its own.*porchlight hand-over/,
    );
    expect((await run(storage, 'hand-over')).status).toBe(0);
    await sendThrough(other);
    expect(await rows(undefined, 'submissions')).toHaveLength(4);
  });

  test('a backup of running sites is a data folder that serves them', async ({ start }) => {
    const { storage, sites, kiln, loom } = await twoSites(start, () => ({ push: PUSH }));
    const { key } = (await kiln.upload('a tall mug')).json();
    await kiln.send('Kept', { fields: fileFields(key) });
    const pushKey = (await loom.ask(`${NOTIFICATIONS}/key`)).text;
    cpSync(folderWith({ 'collections/Glazes.csv': 'Name\nCeladon' }), `${storage.data}/sites/kiln`, {
      recursive: true,
    });

    const out = `${folderWith()}/the owner's backup`;
    expect(await backup({ ...storage, out })).toEqual({ sites: 2 });
    await expect(backup({ ...storage, out })).rejects.toThrow(/not empty/);
    await expect(backup({ ...storage, out: `${out} 2`, site: 'klin' })).rejects.toThrow(/no site "klin".*kiln, loom/);
    expect(existsSync(`${out} 2`)).toBe(false);

    const restored = await start({ sites, data: out });
    expect((await restored.visitor('kiln.test').ask(`${UPLOADS}/${key}`)).text).toBe('a tall mug');
    expect((await restored.visitor('loom.test').ask(`${NOTIFICATIONS}/key`)).text).toBe(pushKey);
    await restored.visitor('kiln.test').send('Later');
    expect(query(`${out}/sites/kiln`, 'SELECT id FROM submissions ORDER BY id')).toEqual([{ id: 1 }, { id: 2 }]);
    expect(readFileSync(`${out}/sites/kiln/collections/Glazes.csv`, 'utf8')).toContain('Celadon');
  });
}
