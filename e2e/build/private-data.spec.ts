import { cpSync, existsSync, readFileSync } from 'node:fs';
import { build, check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { publishedPage } from '../support/pages';
import { expect, test } from '../support/test';
import { zipWith } from './support';

const DATA = 'e2e/released/data-0.1.0';
const database = readFileSync(`${DATA}/porchlight.sqlite`);

const PUBLIC = {
  'index.html': publishedPage(),
  'images/uploads/mug.txt': 'a mug',
  'shop/prices.db': 'SQLite format 3\0CREATE TABLE prices',
  'menu.zip': readFileSync(await zipWith({ 'menu.txt': 'Tea' })),
  'settings.html': publishedPage(),
};
const PRIVATE = {
  'old/stuff/porchlight.sqlite': database,
  'old/stuff/uploads/a': 'private',
  'saved/March.db': database,
  'saved/uploads/a': 'private',
  'porchlight.sqlite': database,
  'porchlight.sqlite-wal': 'private',
  'uploads/a': 'private',
  'backup.zip': readFileSync(await zipWith({ 'data/porchlight.sqlite': database })),
  'porchlight.config.json.bak': '{}',
  'porchlight.config.json~': '{}',
  'porchlight.config - Copy.json': '{}',
  'shop/Copy of Porchlight.config (2).json': '{}',
};

for (const [kind, pack] of Object.entries({ folder: folderWith, zip: zipWith })) {
  test(`data and copies of the config in a ${kind} are neither built nor served, and check names them`, async ({
    host,
  }) => {
    const site = await pack({ ...PUBLIC, ...PRIVATE });
    const out = `${folderWith()}/out`;
    const { warnings } = await build({ site, out });
    const { url } = await host(site);
    for (const name of Object.keys({ ...PUBLIC, ...PRIVATE })) {
      const isGiven = [existsSync(`${out}/${name}`), (await fetch(`${url}/${name}`)).ok];
      expect(isGiven, name).toEqual([name in PUBLIC, name in PUBLIC]);
    }
    expect(warnings.join()).toContain('Left out as private: backup.zip, old/stuff');
    const named = (await check({ site })).findings.filter((finding) => finding.kind === 'private-data');
    const places = new Set(Object.keys(PRIVATE).map((name) => name.replace(/^(old\/stuff|saved|uploads)\/.*/, '$1')));
    expect(new Set(named.map(({ examples }) => examples[0]))).toEqual(places);
  });
}

test('a data folder that is copied in while serving is withheld', async ({ host }) => {
  const { url, folder } = await host({ ...PUBLIC, 'files/note.txt': 'Hello' });
  expect((await fetch(`${url}/files/note.txt`)).status).toBe(200);
  cpSync(DATA, `${folder}/files`, { recursive: true });
  expect((await fetch(`${url}/files/porchlight.sqlite`)).status).toBe(404);
});

test('copies of a config under another name are withheld too', async () => {
  const copies = ['settings - Kopie.json', 'settings.bak', 'settings.json.orig', 'settings.json~'];
  const site = folderWith({
    ...PUBLIC,
    ...Object.fromEntries(['settings.json', ...copies].map((name) => [name, '{}'])),
  });
  const { findings } = await check({ site, config: `${site}/settings.json` });
  expect(findings.filter(({ kind }) => kind === 'private-data').flatMap(({ examples }) => examples)).toEqual(copies);
});
