import path from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { ORIGINAL_SHEET } from '../../adapters/platform/late-sheets';
import { judgePage } from '../../host/commands/budget/judge';
import { readMarkup } from '../../host/commands/budget/markup';
import { nameByOriginals } from '../../host/commands/budget/optimized-names';
import { readRecord, recordBeside, updateRecord, writeRecord } from '../../host/commands/budget/record';
import { openCache } from '../../host/pages/optimize/cache';
import { folderWith } from '../support/folders';

const test = suite('naming what grew');

const pageWith = (path, logoBytes, scriptBytes, hosts) => ({
  path,
  device: 'phone',
  figures: { pictureBytes: 9000 + logoBytes, scriptBytes, thirdPartyHosts: hosts.length },
  limits: { pictureBytes: 9200, scriptBytes: 200, thirdPartyHosts: 1 },
  scripts: [{ name: '/own.js', owner: 'site', gzipBytes: scriptBytes }],
  files: [
    { name: '/hero.jpg', kind: 'picture', bytes: 9000 },
    { name: '/logo.png', kind: 'picture', bytes: logoBytes },
  ],
  thirdParties: Object.fromEntries(hosts.map((host) => [host, `https://${host}/`])),
});

test('the record names what grew, also after an update that a page failed', async () => {
  const file = recordBeside(path.join(folderWith(), 'budgets.json'));
  assert.is(path.basename(file), 'budgets.record.json');
  const adopted = ['/', '/other'].map((path) => pageWith(path, 100, 100, ['old.example']));
  await writeRecord(file, updateRecord(await readRecord(file), adopted, []));

  const grown = pageWith('/', 600, 400, ['old.example', 'new.example']);
  const failures = judgePage(grown, [], await readRecord(file));
  assert.equal(
    failures.map(({ causes }) => causes),
    [['/own.js grew by 300 B'], ['/logo.png grew by 500 B'], ['new.example is new, for https://new.example/']],
  );
  const record = await readRecord(file);
  assert.equal(updateRecord(record, [grown], failures), record);
  assert.equal(
    updateRecord(record, [grown], []).pages.map(({ files }) => files[1].bytes),
    [600, 100],
  );
});

test('a damaged record is refused by its name', async () => {
  const file = path.join(folderWith({ 'budgets.record.json': '<<<<<<< HEAD' }), 'budgets.record.json');
  assert.match((await readRecord(file).catch((error) => error)).message, 'budgets.record.json is not valid JSON');
});

test('an optimised file is named after its original', async () => {
  const cache = openCache(folderWith());
  const asset = await cache.remember('key', (save) => save('lighter', 'avif', 'photos/hero.png'));
  const name = `/_porchlight/assets/${asset}`;
  const loadWith = (name) => ({
    files: [{ name }, { name: '/_porchlight/assets/unknown.js' }],
    largestPaint: name,
    culprits: { layoutShift: { [`p moved when ${name} came`]: 0.1 } },
  });
  assert.equal(await nameByOriginals(loadWith(name), cache), loadWith('/photos/hero.png (optimised)'));

  const { inlineCode } = readMarkup(
    `<style ${ORIGINAL_SHEET}="/theme.css?v=2">p{top:0}</style>`,
    'https://shop.example/',
  );
  assert.is(inlineCode[0].name, 'the inline style from /theme.css');
});

test.run();
