import { once } from 'node:events';
import { utimesSync, writeFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { listingRoutes } from '../../../host/features/listings/routes';
import { listingFiles } from '../../../host/features/listings/static-files';
import { readCommand } from '../../../host/server/body';
import { openSite } from '../../../host/site/site';
import { folderWith } from '../../support/folders';

const test = suite('listing routes');

const DATA = '/rts/collections/public/s/runtime/collection';
const COMMANDS = '/_dm/s/rt/api/public/wpl/site/s';
const POTS = [
  { Name: 'Mug', Price: 9, Tags: ['blue', 'new'], page_item_url: 'mug' },
  { Name: 'Bowl', Price: 30, Tags: ['red'] },
  { Name: 'Urn' },
];

async function open(files, dataFiles = {}) {
  const folder = folderWith({ 'index.html': '<!doctype html>', ...files });
  const site = await openSite({ site: folder, data: folderWith(dataFiles) });
  const app = listingRoutes(site);
  const json = async (path, init?) => (await app.request(path, init)).json();
  return { folder, site, app, json };
}

test('every operator, sorting, search, selection and pages', async () => {
  const { json } = await open({}, { 'collections/Pots.json': POTS });
  const names = async (query) => (await json(`${DATA}/pots/data?${query}`)).values.map(({ data }) => data.Name).join();
  const cases = [
    ['Price', 'eq', '9', 'Mug'],
    ['Price', 'NE', 9, 'Bowl,Urn'],
    ['Tags', 'IN', ['new', 'red'], 'Mug,Bowl'],
    ['Tags', 'NIN', ['new'], 'Bowl,Urn'],
    ['Price', 'GT', 9, 'Bowl'],
    ['Price', 'GTE', 9, 'Mug,Bowl'],
    ['Price', 'LT', 30, 'Mug'],
    ['Price', 'LTE', 30, 'Mug,Bowl'],
    ['Price', 'BTWN', [10, 30], 'Bowl'],
  ];
  for (const [field, operator, value, found] of cases) {
    assert.is(await names(`filters=${JSON.stringify({ field, operator, value })}`), found, operator);
  }
  assert.is(await names('sortBy={"field":"Price","direction":"desc"}'), 'Bowl,Mug,Urn');
  assert.is(await names('search=BLU'), 'Mug');
  assert.is(await names('page={"pageNumber":5}'), '');
  assert.equal(await json(`${DATA}/Pots/data?fields=Name&page={"pageSize":1}`), {
    name: 'Pots',
    values: [{ data: { Name: 'Mug' }, page_item_url: 'mug' }],
    page: { pageSize: 1, pageNumber: 0, totalPages: 3, totalItems: 3 },
  });
  assert.is((await json(`${DATA}/Pots/query-data?pageSize=500&query=()`)).page.pageSize, 100);
  assert.match((await json(`${DATA}/Pots/data?filters={`)).error, 'filters.0: is not JSON');
  assert.match((await json(`${DATA}/..%2Fcollections%2FPots/data`)).error, 'There is no collection');
});

test('a file is read again only when it has changed', async () => {
  const { folder, json } = await open({ '_data/collections/a.csv': '' });
  const firstAfterSaving = async (bytes, time) => {
    writeFileSync(`${folder}/_data/collections/a.csv`, bytes);
    utimesSync(`${folder}/_data/collections/a.csv`, time, time);
    return (await json(`${DATA}/a/data`)).values[0].data.Name;
  };
  assert.is(await firstAfterSaving('Name\nCafé', 1), 'Café');
  assert.is(await firstAfterSaving('Name\nOther', 1), 'Café');
  assert.is(await firstAfterSaving('\ufeffName\nThé', 2), 'Thé');
});

test('a CSV is read in the encoding that the config names', async () => {
  const { json } = await open({
    'porchlight.config.json': { csvEncoding: 'windows-1252' },
    '_data/collections/a.csv': Buffer.from('Name\nCafé', 'latin1'),
  });
  assert.is((await json(`${DATA}/a/data`)).values[0].data.Name, 'Café');
});

test("a row's address is both beside its fields and among them", async () => {
  const { json } = await open({
    '_data/collections/a.csv': 'page_item_url\n7',
    '_data/collections/b.json': [{ page_item_url: '7' }],
    '_data/collections/c.json': { values: [{ data: {}, page_item_url: '7' }] },
    '_data/collections/d.json': { values: [{ data: { page_item_url: '7' } }] },
  });
  for (const name of 'abcd') {
    assert.equal((await json(`${DATA}/${name}/data`)).values, [{ data: { page_item_url: '7' }, page_item_url: '7' }]);
  }
});

test('a faulty file is named to the owner, and stops a static build', async () => {
  const { app, site } = await open({ '_data/collections/a.json': '[1]' });
  const lines = [];
  const { error } = console;
  console.error = (line) => lines.push(line);
  const { status } = await app.request(`${DATA}/a/data`);
  console.error = error;
  assert.equal([status, lines], [422, ['porchlight: _data/collections/a.json: row 1 is not an object']]);
  const files = listingFiles(site);
  await files.next();
  assert.match(await files.next().catch(({ message }) => message), 'row 1 is not an object');
});

test("an export's feed supplies posts, and other commands are passed on", async () => {
  const item = (
    name,
    year,
    tags,
  ) => `<item><title><![CDATA[${name} & <co>]]></title><link>https://old.test/${name}</link>
    <description /><pubDate>01 Feb ${year} 10:00 GMT</pubDate><author>a@old.test (Ann)</author>
    <g-custom:tags type="string">${tags}</g-custom:tags></item>`;
  const { app } = await open({
    'blog.rss': `<rss><channel>${item('old', 2020, 'Kiln,') + item('new', 2024, 'kiln') + item('other', 2022, '')}</channel></rss>`,
  });
  app.post(COMMANDS, async (context) => context.json(await readCommand(context)));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }).unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}${COMMANDS}`;
  const post = (body) => fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const command = { commandID: 'd1_loadMorePosts', 'search-tags': 'Kiln', 'show-author': 'true', 'from-item': 1 };
  const { postList } = await (await post(command)).json();
  assert.equal(postList.match(/(?<=<h3>.*?)href="[^"]*"/g), ['href="https://old.test/old"']);
  assert.match(postList, /old &#38; &#60;co&#62;.*<span>Ann<\/span>.*February 1, 2020/);
  assert.equal(await (await post({ commandID: 'calendar' })).json(), { commandID: 'calendar' });
  assert.is((await post({ ...command, padding: 'x'.repeat(100_000) })).status, 413);
  server.close();
});

test.run();
