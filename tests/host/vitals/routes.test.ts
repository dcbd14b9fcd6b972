import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { VITALS_PATH } from '../../../adapters/platform/vitals';
import { readMarks } from '../../../host/commands/serve/site-marks';
import { placeOf } from '../../../host/database/place';
import { createPageNamer, OTHER_PAGES } from '../../../host/features/vitals/page-names';
import { vitalsRoutes } from '../../../host/features/vitals/routes';
import { readVisits, saveVisits } from '../../../host/features/vitals/store';
import { createVisitWriter } from '../../../host/features/vitals/writer';
import { openResources } from '../../../host/server/resources';
import { openSite } from '../../../host/site/site';
import { folderWith } from '../../support/folders';

const test = suite('vitals routes');

const DAY = '2026-03-31';
const visitTo = (page, more?) => ({ page, device: 'mobile', navigation: 'load', failures: [], ...more });

async function open(config = { vitals: {} }) {
  const folder = folderWith({ 'index.html': '', 'about.html': '', 'porchlight.config.json': config });
  const site = await openSite({ site: folder, data: folderWith() });
  const resources = await openResources(site, {
    place: placeOf({ data: site.dataFolder, databaseUrl: '' }),
    marks: await readMarks(site, folder),
    secrets: {},
  });
  async function stored() {
    await resources.work.finish(30_000);
    const all = [];
    for await (const [, visits] of readVisits(await resources.database.open(), '')) all.push(...visits);
    return JSON.parse(JSON.stringify(all));
  }
  return { site, resources, stored };
}

async function listen(config?) {
  const { site, resources, stored } = await open(config);
  const { fetch: answer } = vitalsRoutes(site, resources);
  const server = serve({ fetch: answer, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }).unref();
  await once(server, 'listening');
  async function post(body, headers?) {
    const url = `http://127.0.0.1:${server.address().port}${VITALS_PATH}`;
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const reply = await fetch(url, { method: 'POST', body: text, headers: { connection: 'close', ...headers } });
    return `${reply.status} ${await reply.text()}`.trim();
  }
  return { post, stored };
}

test('a visit is kept without its query, unknown keys or control characters', async () => {
  const { post, stored } = await listen();
  const lcp = { value: 1200.4, element: 'img\u001b[2J\u202e', url: '/me.jpg' };
  assert.is(await post({ ...visitTo('/caf%C3%A9/index-mobile.html?mail=a@b.test#x', { lcp }), id: 7 }), '204');
  assert.equal(await stored(), [visitTo('/café/', { lcp: { value: 1200, element: 'img [2J' } })]);
});

test('nonsense, a huge body and a strange origin are refused by name, and nothing is kept', async () => {
  const { post, stored } = await listen();
  assert.match(await post('{'), /^400 .*is not JSON/);
  assert.match(await post([]), /^400 /);
  assert.match(await post(visitTo('https://a.test/')), /^400 .*body\.page/);
  assert.match(await post(visitTo('/', { device: 'fridge' })), /^400 .*body\.device/);
  for (const value of [-1, 1e12, '5', null]) assert.match(await post(visitTo('/', { inp: { value } })), /^400 .*inp/);
  assert.match(await post(visitTo(`/${'a'.repeat(8000)}`)), /^413 /);
  const { warn } = console;
  console.warn = () => {};
  const fromElsewhere = await post(visitTo('/'), { origin: 'https://other.test' }).finally(() => (console.warn = warn));
  assert.match(fromElsewhere, /^403 /);
  assert.equal(await stored(), []);
});

test('a client that reports too often is refused, and a host without the key takes nothing', async () => {
  const { post, stored } = await listen({ vitals: { reportsPerMinute: 2 } });
  for (const status of ['204', '204', '429']) assert.match(await post(visitTo('/')), status);
  assert.is((await stored()).length, 2);
  assert.match(await (await listen({})).post(visitTo('/')), /^404/);
});

test('a later report of a visit replaces one earlier, and never adds a visit', async () => {
  const { post, stored } = await listen();
  const [first, second, third] = [40, 300, 600].map((value) => visitTo('/', { inp: { value } }));
  const later = [
    { ...second, replaces: first },
    { ...third, replaces: second },
    { ...third, replaces: visitTo('/') },
  ];
  for (const report of [first, first, ...later]) await post(report);
  assert.equal(await stored(), [first, third]);
});

test("endless paths are folded, but for the site's own and those already seen that day", async () => {
  const namePage = createPageNamer((await open()).site);
  assert.is(await namePage(`/${'a'.repeat(200)}`, DAY), OTHER_PAGES);
  const names = new Set();
  for (let index = 0; index < 510; index++) names.add(await namePage(`/${index}`, DAY));
  assert.is(names.size, 501);
  for (const path of ['/about', '/7']) assert.is(await namePage(path, DAY), path);
  assert.is(await namePage('/509', DAY), OTHER_PAGES);
  assert.is(await namePage('/509', '2026-04-01'), '/509');
});

test('only the latest visits are kept', async () => {
  const { resources, stored } = await open();
  for (const pages of ['abc', 'd', 'efg']) {
    const arrivals = [...pages].map((page) => ({ day: DAY, visit: visitTo(page) }));
    await saveVisits(await resources.database.open(), arrivals, 4);
  }
  assert.is((await stored()).map(({ page }) => page).join(''), 'defg');
});

test('in a flood the queue is bounded, and other work finds one batch ahead of it at most', async () => {
  const { resources, stored } = await open();
  const database = await resources.database.open();
  const queue = createVisitWriter(resources, 10_000);
  const arrive = () => queue({ day: DAY, visit: visitTo('/') });
  // The first is being written while the others come.
  for (let index = 0; index < 2001; index++) arrive();
  assert.throws(arrive, /Too many visits/);
  await setImmediate();
  assert.ok((await database.selectFrom('vitals').select('id').execute()).length <= 101);
  assert.is((await stored()).length, 2001);
});

test.run();
