import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { BASIC_FIELDS, FILE_CONTROL, field, formPage } from '../forms/markup';
import { attachFile, ENQUIRY, expectSent, readInbox, sendEnquiry } from '../forms/support';
import { SUB_PATH, staticHost } from '../support/static-host';
import { expect } from '../support/test';
import { agencyWith, entryFor, run, siteFiles, test, UPLOADS } from './support';

const headingAt = async (host, name) => {
  const { status, text } = await host.visitor(name).ask('/');
  return /<h1>(.*?)</.exec(text)?.[1] ?? status;
};

test('the host name picks the site, an unknown one gets nothing, and a broken site takes no other down', async ({
  start,
  hostLog,
}) => {
  const { sites, list } = agencyWith({ kiln: {}, loom: {}, typo: { rendrer: 'lite' } });
  list([
    entryFor('kiln', { hosts: ['kiln.test', 'https://Töpferei.test/'] }),
    ...['loom', 'typo', 'gone'].map((name) => entryFor(name)),
  ]);
  const data = folderWith();
  const host = await start({ sites, data });
  const names = [
    'KILN.test.:8080',
    'xn--tpferei-90a.test',
    'loom.test',
    'typo.test',
    'gone.test',
    'www.kiln.test',
    undefined,
  ];
  expect(await Promise.all(names.map((name) => headingAt(host, name)))).toEqual([
    'The kiln site',
    'The kiln site',
    'The loom site',
    503,
    503,
    404,
    404,
  ]);
  expect(hostLog()).toMatch(/the site typo is not served: .*unknown key "rendrer"/);
  expect(hostLog()).toMatch(/the site gone is not served: .*does not exist/);

  const { key } = (await host.visitor('kiln.test').upload('a tall mug')).json();
  const stranger = host.visitor('other.test');
  expect([await stranger.ask(`${UPLOADS}/${key}`), await stranger.send('Hello')].map(({ status }) => status)).toEqual([
    404, 404,
  ]);
  expect(await run({ data }, 'inbox', '--site', 'loom')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('No submissions'),
  });
});

test("a site gets its own secrets alone, and serves none of the host's files that lie in its folder", async ({
  start,
  owner,
  secrets,
  hostLog,
}) => {
  secrets({ PORCHLIGHT_WEBHOOK_SECRET: 'of the process' });
  const config = { inbox: { webhook: owner.config.inbox.webhook } };
  const kept = {
    'kiln.env': 'PORCHLIGHT_WEBHOOK_SECRET=glaze\r\n',
    'loom.json': config,
    'data/sites/loom/albums/a.json': '[]',
  };
  const { folder, sites, list } = agencyWith(
    { kiln: config, loom: {} },
    { ...kept, 'index.html': '<h1>The agency</h1>' },
  );
  list([
    entryFor('kiln', { secrets: 'kiln.env' }),
    entryFor('loom', { config: 'loom.json' }),
    entryFor('agency', { site: '.' }),
  ]);
  const host = await start({ sites, data: `${folder}/data` });

  for (const name of ['kiln', 'loom']) await host.visitor(`${name}.test`).send(name);
  await expect.poll(() => owner.hooks.length).toBe(2);
  const hookOf = (name) => owner.hooks.find(({ answers }) => answers[0].value === name);
  expect(hookOf('kiln').headers['porchlight-signature']).toBe(
    `sha256=${createHmac('sha256', 'glaze').update(hookOf('kiln').raw).digest('hex')}`,
  );
  expect(hookOf('loom').headers).not.toHaveProperty('porchlight-signature');
  expect(hostLog()).toContain('PORCHLIGHT_WEBHOOK_SECRET is not used');

  expect(await headingAt(host, 'agency.test')).toBe('The agency');
  for (const file of [
    ...Object.keys(kept),
    'sites.json',
    'kiln/porchlight.config.json',
    'data/sites/kiln/porchlight.sqlite',
  ])
    expect((await host.visitor('agency.test').ask(`/${file}`)).status, file).toBe(404);
});

test('a plain line of the log names its site', async ({ start, standIn, hostLog }) => {
  const webhook = await standIn((_, response) => response.writeHead(400).end());
  const { sites } = agencyWith({ kiln: { inbox: { webhook } }, loom: {} });
  const { visitor } = await start({ sites, data: folderWith() });
  await visitor('kiln.test').send('Hello');
  await visitor('loom.test').send('Hello', { headers: { Origin: 'http://other.test' } });
  await expect.poll(hostLog).toContain('porchlight: [kiln] the webhook for submission 1 failed');
  expect(hostLog()).toContain('porchlight: [loom] refused a post from http://other.test');
});

test('sites are added, changed, mended and removed while requests go on', async ({ spawnHost, owner }) => {
  // It waits for the host's next look at its files five times over.
  test.slow();
  const inbox = { sendsPerMinute: 100_000 };
  const { folder, sites, list } = agencyWith({ kiln: { inbox }, loom: {} });
  const data = folderWith();
  const host = await spawnHost({ data }, '--sites', sites);
  let log = '';
  for (const stream of [host.child.stdout, host.child.stderr]) stream.on('data', (text) => (log += text));
  const kiln = host.visitor('kiln.test');
  const statuses = [];
  async function sendAndRead() {
    statuses.push((await kiln.send('Meanwhile')).status);
    return log;
  }
  const untilLogged = (text) => expect.poll(sendAndRead, { intervals: [30], timeout: 20_000 }).toContain(text);

  const headers = { host: 'kiln.test', 'content-type': 'text/plain', expect: '100-continue' };
  const slow = request(host.url + UPLOADS, { method: 'POST', headers });
  const answered = once(slow, 'response');
  await once(slow, 'continue');
  slow.write('a tall');

  writeFileSync(sites, '{ "sites": [');
  await untilLogged('the list of sites stays as it was');
  writeFileSync(`${folder}/kiln/porchlight.config.json`, '{ "inbox": 1 }');
  await untilLogged('the site kiln goes on as it was');
  list([entryFor('kiln'), entryFor('forge')]);
  writeFileSync(
    `${folder}/kiln/porchlight.config.json`,
    JSON.stringify({ inbox: { ...inbox, webhook: owner.config.inbox.webhook } }),
  );
  for (const news of ['opened the site kiln', 'closed the site loom', 'the site forge is not served'])
    await untilLogged(news);
  cpSync(folderWith(siteFiles('forge')), `${folder}/forge`, { recursive: true });
  await expect.poll(() => headingAt(host, 'forge.test')).toBe('The forge site');
  expect(await headingAt(host, 'loom.test')).toBe(404);

  log = '';
  host.child.kill('SIGHUP');
  await untilLogged('opened the site kiln');
  slow.end(' mug');
  const { key } = await json((await answered)[0]);
  expect((await kiln.ask(`${UPLOADS}/${key}`)).text).toBe('a tall mug');
  expect(new Set(statuses)).toEqual(new Set([200]));
  expect(readInbox(`${data}/sites/kiln`)).toHaveLength(statuses.length);
  await expect.poll(() => owner.hooks.length).toBeGreaterThan(0);

  host.child.kill('SIGTERM');
  expect(await once(host.child, 'exit')).toEqual([0, null]);
});

test('a static copy sends its form and file to its own site on the host', async ({ page, start, standIn }) => {
  const out = `${folderWith()}/out`;
  const origin = await standIn(staticHost(out));
  const pages = { 'kiln/index.html': formPage({ fields: BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL) }) };
  const { folder, sites, list } = agencyWith({ kiln: { allowedOrigins: [origin] }, loom: {} }, pages);
  list([entryFor('loom'), entryFor('kiln', { hosts: ['127.0.0.1'] })]);
  const data = folderWith();
  const { url } = await start({ sites, data });
  const config = `${folderWith({ 'copy.json': { forms: { host: url } } })}/copy.json`;
  await build({ site: `${folder}/kiln`, out, config, data: folderWith() });

  await page.goto(origin + SUB_PATH);
  await attachFile(page);
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(`${data}/sites/kiln`)).toMatchObject([{ answers: ENQUIRY }]);
  expect(readInbox(`${data}/sites/loom`)).toEqual([]);
});
