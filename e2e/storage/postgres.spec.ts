import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { backup, moveData } from '../../dist/host.js';
import { openPostgres } from '../../host/database/postgres/open';
import { folderWith } from '../../tests/support/folders';
import { hasPostgres, queryPostgres, startPostgres } from '../../tools/postgres';
import { fileFields } from '../forms/requests';
import { query } from '../forms/support';
import { needs } from '../support/needs';
import { expect } from '../support/test';
import { testStorage } from './on-either';
import { NOTIFICATIONS, run, siteFiles, test, UPLOADS, USERS } from './support';

needs({ name: 'PostgreSQL', missing: !hasPostgres && 'postgresql' });
// In order and in one worker, so that the server starts once and one test may stop it.
test.describe.configure({ mode: 'default' });

let postgres;
test.beforeAll(async () => {
  test.setTimeout(180_000);
  postgres = await startPostgres();
});
test.afterAll(() => postgres?.close());

async function createStorage() {
  const databaseUrl = await postgres.createDatabase();
  const rows = (site, table) =>
    queryPostgres(databaseUrl, `SELECT * FROM porchlight${site ? `_${site}` : ''}.${table} ORDER BY id`);
  return { data: folderWith(), databaseUrl, rows };
}

testStorage(createStorage);

test('hosts that start together share files, limits and keys, and each notification goes once', async ({
  start,
  owner,
  hostLog,
}) => {
  const { databaseUrl, rows } = await createStorage();
  const inbox = { webhook: owner.config.inbox.webhook, sendsPerMinute: 30 };
  const site = folderWith(siteFiles('kiln', { inbox, push: { contact: 'mailto:owner@pottery.test' } }));
  const disks = [folderWith(), folderWith(), folderWith()];
  const hosts = await Promise.all(disks.map(async (data) => (await start({ site, data, databaseUrl })).visitor()));

  const keys = await Promise.all(hosts.map(async ({ ask }) => (await ask(`${NOTIFICATIONS}/key`)).json().publicKey));
  expect(keys).toEqual(Array(3).fill(expect.stringContaining(keys[0])));
  const { key } = (await hosts[0].upload('a tall mug')).json();
  expect((await hosts[1].ask(`${UPLOADS}/${key}`)).text).toBe('a tall mug');

  // Each of ten messages goes to all three hosts at once.
  const numbers = [...Array(10).keys()];
  const sendTo = ({ send }) =>
    numbers.map((number) =>
      send(`${number}`, {
        fields: fileFields(key),
        headers: { 'Idempotency-Key': `${number}` },
        query: '?ownUploads=true',
      }),
    );
  expect((await Promise.all(hosts.flatMap(sendTo))).map(({ status }) => status)).toEqual(Array(30).fill(200));
  expect((await hosts[2].send('One too many')).status).toBe(429);
  await queryPostgres(databaseUrl, 'UPDATE porchlight.rate_limits SET ends_at = ends_at - 60000');
  expect((await hosts[2].send('10')).status).toBe(200);

  await expect.poll(() => rows(undefined, 'deliveries')).toEqual([]);
  expect(owner.hooks.map(({ answers }) => Number(answers[0].value)).sort((a, b) => a - b)).toEqual([...numbers, 10]);
  expect(disks.flatMap((data) => readdirSync(data))).toEqual([]);
  expect(hostLog()).toBe('');
});

test('a host keeps its lease while it sends, and another takes over when it dies', async ({
  start,
  spawnHost,
  standIn,
}) => {
  const { rows, ...storage } = await createStorage();
  const calls = [];
  const webhook = await standIn(
    ({ headers }, response) => calls.push(headers['idempotency-key']) > 1 && response.end(),
  );
  const site = folderWith(siteFiles('kiln', { inbox: { webhook } }));
  const doomed = await spawnHost(storage, site);
  await doomed.visitor().send('Hello');
  await expect.poll(() => calls.length).toBe(1);
  const leases = async () => (await rows(undefined, 'deliveries')).map((row) => Number(row.leased_until));
  const [first] = await leases();

  await start({ ...storage, site });
  await expect.poll(async () => (await leases())[0]).toBeGreaterThan(first);
  doomed.child.kill('SIGKILL');
  expect(calls).toHaveLength(1);

  // The lease is aged at each look, since a last renewal may still be on its way.
  await expect
    .poll(() => queryPostgres(storage.databaseUrl, 'UPDATE porchlight.deliveries SET leased_until = 1 RETURNING id'), {
      timeout: 30_000,
    })
    .toEqual([]);
  expect(calls).toEqual([calls[0], calls[0]]);
});

test('while the database is away, hosts start and serve pages, and sends get 503', async ({ start, hostLog }) => {
  const { rows, data, databaseUrl } = await createStorage();
  const options = { site: folderWith(siteFiles('kiln')), data, databaseUrl: databaseUrl.replace('@', ':hunter2@') };
  const hosts = [(await start(options)).visitor()];
  expect((await hosts[0].send('Before')).status).toBe(200);

  await postgres.stop();
  try {
    hosts.push((await start(options)).visitor());
    for (const { ask, send, upload } of hosts)
      expect([await ask('/'), await send('During'), await upload('During')].map(({ status }) => status)).toEqual([
        200, 503, 503,
      ]);
    expect((await hosts[0].ask('/_porchlight/health')).json()).toEqual({
      ok: false,
      folder: 'ok',
      database: 'failing',
    });
  } finally {
    await postgres.start();
  }
  // A host may still be in an attempt, or in the pause after one, that began while the server was starting.
  await expect.poll(async () => (await hosts[1].ask('/_porchlight/health')).status).toBe(200);
  for (const { send } of hosts) expect((await send('After')).status).toBe(200);
  expect((await rows(undefined, 'submissions')).map(({ answers }) => JSON.parse(answers)[0].value)).toEqual([
    'Before',
    'After',
    'After',
  ]);
  expect(hostLog()).toContain('Cannot use PostgreSQL');
  expect(hostLog()).not.toContain('hunter2');
});

test('a migration is done once, wholly or not at all, and a later schema is refused', async () => {
  const { databaseUrl } = await createStorage();
  const steps = ["CREATE TABLE notes AS SELECT 'kept' AS text", 'ALTER TABLE notes ADD seen bigint DEFAULT 0'];
  const open = (...list) => openPostgres(databaseUrl, 'porchlight_a-b.example', list);
  const notes = async (opening) => (await opening).selectFrom('notes').selectAll().execute();
  await open(steps[0]);
  await expect(open(...steps, 'NONSENSE')).rejects.toThrow(/syntax error/);
  expect(await notes(open(steps[0]))).toEqual([{ text: 'kept' }]);
  expect(await Promise.all([1, 2, 3].map(() => notes(open(...steps))))).toEqual(
    Array(3).fill([{ text: 'kept', seen: 0 }]),
  );
  await expect(open(steps[0])).rejects.toThrow(/upgrade Porchlight/);
});

test('a released data folder moves whole, into the same tables, and a backup brings it back', async ({
  start,
  owner,
}) => {
  const { rows, ...storage } = await createStorage();
  const { data, databaseUrl } = storage;
  const held = JSON.parse(readFileSync('e2e/released/data-0.1.0.json', 'utf8'));
  cpSync('e2e/released/data-0.1.0', data, { recursive: true });
  // As if enquiries up to this number had come and been erased.
  query(data, "UPDATE sqlite_sequence SET seq = 7 WHERE name = 'submissions' RETURNING seq");

  const { stdout } = await run(storage, 'move-data');
  for (const line of ['2 submissions', '1 deliveries', '1 members', '1 push subscriptions', '1 files'])
    expect(stdout).toContain(` ${line}\n`);
  await expect(moveData(storage)).rejects.toThrow(/was not moved.*already holds data/);

  const inSqlite = query(
    data,
    `SELECT t.name || '.' || c.name AS name FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'`,
  );
  const inPostgres = await queryPostgres(
    databaseUrl,
    `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'porchlight' AND table_name NOT IN ('upload_pieces', 'rate_limits', 'porchlight_version')`,
  );
  const names = (columns) => columns.map(({ name }) => name).sort();
  expect(names(inPostgres)).toEqual(names(inSqlite));

  const out = folderWith();
  await backup({ databaseUrl, data: folderWith(), out });
  for (const table of new Set(names(inSqlite).map((name) => name.split('.')[0])))
    expect(query(out, `SELECT * FROM ${table} ORDER BY 1`), table).toEqual(
      query(data, `SELECT * FROM ${table} ORDER BY 1`),
    );
  expect(query(out, "SELECT seq FROM sqlite_sequence WHERE name = 'submissions'")).toEqual([{ seq: 7 }]);

  const config = { inbox: { webhook: owner.config.inbox.webhook }, members: { printMail: true } };
  const { ask, send } = (
    await start({ databaseUrl, data: folderWith(), site: folderWith(siteFiles('demo', config)) })
  ).visitor();
  expect((await ask(`${UPLOADS}/${held.uploadKey}`)).text).toBe('a tall demo mug');
  expect((await ask(`${USERS}/me`, { headers: { cookie: held.cookie } })).json()).toMatchObject({ lastName: 'Démo' });
  await send('A new one');
  await expect.poll(() => owner.hooks.map(({ id }) => id).sort()).toEqual([2, 8]);
});
