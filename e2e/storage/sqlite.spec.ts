import { existsSync } from 'node:fs';
import { folderWith } from '../../tests/support/folders';
import { query, readInbox } from '../forms/support';
import { expect } from '../support/test';
import { testStorage } from './on-either';
import { siteFiles, test } from './support';

testStorage(async () => {
  const data = folderWith();
  function rows(site, table) {
    const folder = site ? `${data}/sites/${site}` : data;
    return existsSync(`${folder}/porchlight.sqlite`) ? query(folder, `SELECT * FROM ${table} ORDER BY id`) : [];
  }
  return { data, rows };
});

test('of two sites that start on one empty folder, the second to store anything is refused', async ({
  start,
  hostLog,
}) => {
  const data = folderWith();
  const [kiln, loom] = await Promise.all(
    ['kiln', 'loom'].map((name) => start({ data, site: folderWith(siteFiles(name)) })),
  );
  expect((await kiln.visitor().send('For the kiln')).status).toBe(200);
  expect((await loom.visitor().send('For the loom')).status).toBe(503);
  expect(hostLog()).toMatch(/belongs to another site.*its own folder with --data/);
  expect(readInbox(data)).toHaveLength(1);
});
