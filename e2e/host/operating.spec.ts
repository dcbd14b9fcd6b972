import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { build, check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { zipWith } from '../build/support';
import { post, SEND, statusOf } from '../forms/requests';
import { readInbox } from '../forms/support';
import { agencyWith, entryFor, visitorOf } from '../storage/support';
import Sqlite from '../support/sqlite';
import { expect } from '../support/test';
import { test } from './support';

const HEALTH = '/_porchlight/health';
const PAGE = { 'index.html': '<h1>Hello</h1>' };

async function healthOf(visitor, path = HEALTH) {
  const { status, json } = await visitor.ask(path);
  return { status, ...json() };
}

const textAt = async (url) => (await fetch(url)).text();

function pointLink(link, target) {
  symlinkSync(target, `${link}.next`);
  renameSync(`${link}.next`, link);
}

test('a folder that vanishes or is emptied is told of, and sends are still stored', async ({ start, hostLog }) => {
  const [site, data] = [folderWith({ ...PAGE, 'about.html': '<h1>About</h1>' }), folderWith()];
  const { url, visitor } = await start({ site, data });
  await post(url, { 'dmform-0': 'Before' });
  expect(await healthOf(visitor())).toEqual({ status: 200, ok: true, folder: 'ok', database: 'ok' });
  rmSync(`${site}/about.html`);
  expect([(await fetch(`${url}/about`)).status, hostLog()]).toEqual([404, '']);

  renameSync(site, `${site}-away`);
  expect([(await fetch(url)).status, await statusOf(url)]).toEqual([503, 200]);
  mkdirSync(site);
  expect(await healthOf(visitor())).toEqual({ status: 503, ok: false, folder: 'failing', database: 'ok' });
  expect(hostLog()).toMatch(/^porchlight: .* is gone or holds no pages.*$/);

  renameSync(`${site}-away`, site);
  expect(await textAt(url)).toContain('Hello');
  expect(hostLog()).toContain('is served again');
  expect(readInbox(data)).toHaveLength(2);
});

test('a database that takes no writes, or has been removed, fails the health check', async ({ start, hostLog }) => {
  const data = folderWith();
  const { url, visitor } = await start({ site: folderWith(PAGE), data });
  await post(url);
  new Sqlite(`${data}/porchlight.sqlite`)
    .exec("CREATE TRIGGER full BEFORE INSERT ON auto_replies BEGIN SELECT RAISE(FAIL, 'no room'); END")
    .close();
  expect(await healthOf(visitor())).toEqual({ status: 503, ok: false, folder: 'ok', database: 'failing' });
  expect(await healthOf(visitor(), `${HEALTH}/pages`)).toEqual({ status: 200, ok: true, folder: 'ok' });
  expect(hostLog()).toContain('no room');

  rmSync(data, { recursive: true });
  // The host could go on writing to the file that it has open, and all of that would be lost.
  expect(await statusOf(url)).toBe(503);
  await expect.poll(() => healthOf(visitor()).then(hostLog)).toMatch(/health check: .* has been removed/);
});

test('a swapped link is followed at once, with its config, and no request is dropped', async ({ start, hostLog }) => {
  const folder = folderWith({
    'one/index.html': '<h1>One</h1>',
    'two/index.html': '<h1>Two</h1>',
    'two/_redirects': '/old /',
    'typo/index.html': '<h1>Typo</h1>',
    'typo/porchlight.config.json': { rendrer: 'lite' },
  });
  // As from an archive with fixed times: nothing but the link tells the two apart.
  for (const name of ['one', 'two']) utimesSync(`${folder}/${name}/index.html`, 1, 1);
  const [site, data] = [`${folder}/current`, folderWith()];
  pointLink(site, 'one');
  const { url, visitor } = await start({ site, data });
  expect(await textAt(url)).toContain('<h1>One');
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded', Expect: '100-continue' };
  const sending = request(url + SEND, { method: 'POST', headers });
  await once(sending, 'continue');
  await textAt(url);

  pointLink(site, 'two');
  rmSync(`${folder}/one`, { recursive: true });
  for (const text of await Promise.all([url, `${url}/old`].map(textAt))) expect(text).toContain('<h1>Two');
  expect(await json((await once(sending.end('dmform-0=Slow'), 'response'))[0])).toEqual({ ok: true });
  expect(await statusOf(url)).toBe(200);
  expect(readInbox(data)).toHaveLength(2);

  pointLink(site, 'typo');
  expect(await textAt(url)).toContain('<h1>Two');
  expect(await healthOf(visitor(), `${HEALTH}/pages`)).toEqual({ status: 200, ok: true, folder: 'outdated' });
  expect(hostLog()).toMatch(/is still served from .*two: .*unknown key "rendrer"/);
});

test('among many sites each has its own health, and an unknown host is told only whether any works', async ({
  start,
}) => {
  const { folder, sites, list } = agencyWith({ kiln: {}, loom: {} });
  list(['gone', 'kiln', 'loom'].map((name) => entryFor(name)));
  const { visitor } = await start({ sites, data: folderWith() });
  // Making a database is slow on a busy machine, and a health check has a deadline.
  for (const name of ['kiln.test', 'loom.test']) await visitor(name).send('Hello');
  rmSync(`${folder}/kiln/index.html`);
  const statuses = ['gone.test', 'kiln.test', 'loom.test'].map(async (name) => (await healthOf(visitor(name))).status);
  expect(await Promise.all(statuses)).toEqual([503, 503, 200]);
  expect(await healthOf(visitor())).toEqual({ status: 200, ok: true });
  rmSync(`${folder}/loom/index.html`);
  expect(await healthOf(visitor())).toEqual({ status: 503, ok: false });
});

test('with --log json every line is JSON, names its site, and holds no secret', async ({ command }) => {
  const { folder, sites } = agencyWith({ kiln: {}, loom: {} });
  writeFileSync(`${folder}/loom/deep.html`, '<div>'.repeat(2000));
  const { url, log } = await command(['--sites', sites, '--log', 'json']);
  const [kiln, loom] = ['kiln.test', 'loom.test'].map((name) => visitorOf(url, name));
  await kiln.ask('/?email=private');
  await kiln.ask('/_porchlight/uploads/private');
  await loom.ask('/deep.html');
  await expect.poll(() => log().match(/"request".*\n/g)?.length).toBe(3);

  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  const get = { time, message: 'request', method: 'GET', milliseconds: expect.any(Number) };
  expect(log().trim().split('\n').map(JSON.parse)).toEqual([
    { time, level: 'info', message: `Listening on ${url}` },
    { ...get, level: 'info', site: 'kiln', host: 'kiln.test', path: '/', status: 200 },
    { ...get, level: 'info', site: 'kiln', host: 'kiln.test', path: '/_porchlight/uploads/:key', status: 404 },
    { time, level: 'error', site: 'loom', message: expect.stringContaining('nest more than 1000 deep') },
    { ...get, level: 'error', site: 'loom', host: 'loom.test', path: '/deep.html', status: 500 },
  ]);
});

test("a zip's temporary folder is made again if it is cleared, and goes even after a kill", async ({ command }) => {
  const [zip, TMPDIR] = [await zipWith(PAGE), folderWith()];
  const killed = await command([zip], { TMPDIR });
  killed.child.kill('SIGKILL');
  await once(killed.child, 'exit');
  const [abandoned] = readdirSync(TMPDIR);
  expect(abandoned).toMatch(/^porchlight-/);

  const { url, child } = await command([zip], { TMPDIR });
  const [own, ...others] = readdirSync(TMPDIR);
  expect([own === abandoned, others]).toEqual([false, []]);
  rmSync(`${TMPDIR}/${own}`, { recursive: true });
  expect(await textAt(url)).toContain('Hello');
  child.kill('SIGHUP');
  await once(child, 'exit');
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('a program that goes on running is left no temporary folder', async ({ start }) => {
  const [zip, empty, TMPDIR, data] = [await zipWith(PAGE), await zipWith({ 'a.txt': '' }), folderWith(), folderWith()];
  const badRules = await zipWith({ ...PAGE, _redirects: '/a /b\n'.repeat(20_001) });
  const before = process.env.TMPDIR;
  process.env.TMPDIR = TMPDIR;
  try {
    await (await start({ site: zip, data })).close();
    await check({ site: zip });
    await build({ site: zip, out: `${folderWith()}/out` });
    for (const site of [empty, badRules]) await expect(start({ site, data })).rejects.toThrow();
  } finally {
    if (before) process.env.TMPDIR = before;
    else delete process.env.TMPDIR;
  }
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test('links that loop hang nothing', async ({ start }) => {
  const site = folderWith({
    ...PAGE,
    'a/index.html': '<p>A',
    'porchlight.config.json': { publicUrl: 'https://a.test' },
  });
  for (const name of ['up', 'again', 'a/up', 'a/again']) symlinkSync(site, `${site}/${name}`);
  symlinkSync('self', `${site}/self`);
  const { url } = await start({ site, data: folderWith() });
  expect((await textAt(`${url}/sitemap.xml`)).match(/<loc>/g)).toHaveLength(2);
  expect((await fetch(`${url}/self`)).status).toBe(404);
  expect(await build({ site, out: `${folderWith()}/out` })).toMatchObject({ pages: 2 });
  await check({ site });
  await expect(start({ site: `${site}/self` })).rejects.toThrow(/does not exist/);
});
