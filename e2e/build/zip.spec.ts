import { build, check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { expect, test } from '../support/test';
import { OWN_EXPORT } from './own-export';
import { contentsOf, newOutFolder, replacing, zipWith } from './support';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [folder + name, content]));

async function builtFrom(site) {
  const out = newOutFolder();
  await build({ site, out });
  return contentsOf(out);
}

/** Changes a field in each of the index's entries. */
const editingIndex = (edit) => (bytes) => {
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1))
    edit(bytes.subarray(at));
  return bytes;
};

test('zips as people make them build the same as the folder', async () => {
  const expected = await builtFrom(folderWith(OWN_EXPORT));
  const decomposed = Object.fromEntries(
    Object.entries(OWN_EXPORT).map(([name, content]) => [name.normalize('NFD'), content]),
  );
  const zips = {
    plain: await zipWith(OWN_EXPORT),
    'from a Mac': await zipWith(
      { ...under('My site/', decomposed), '__MACOSX/My site/._index.html': 'x', '.DS_Store': 'x' },
      editingIndex((entry) => entry.writeUInt16LE(0, 8)),
    ),
    'with backslashes': await zipWith(under('a/b/', OWN_EXPORT), (bytes) =>
      Object.keys(OWN_EXPORT)
        .map((name) => Buffer.from(`a/b/${name}`).toString('latin1'))
        .reduce((result, name) => replacing(name, name.replaceAll('/', '\\'))(result), bytes),
    ),
  };
  for (const [kind, zip] of Object.entries(zips)) expect(await builtFrom(zip), kind).toEqual(expected);
});

test('serve and check take a zip too, and its links are left out', async ({ page, visit, request }) => {
  const secret = `${folderWith({ 'secret.txt': 'x' })}/secret.txt`;
  const zip = await zipWith({ ...OWN_EXPORT, 'link.txt': { content: secret, mode: 0o120777 } });
  const { url } = await visit(zip);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('en desktop home');
  expect((await request.get(`${url}/link.txt`)).status()).toBe(404);
  expect(await check({ site: zip })).toEqual(await check({ site: folderWith(OWN_EXPORT) }));
});

const UNCOMPRESSED_SIZE = 24;

const REFUSED = {
  'points outside its folder': [{ 'index.html': '<p>', 'xx/xx/out.html': '<p>' }, replacing('xx/xx/', '../..\\')],
  'unpacks to more than 4,000 MB': [
    { 'a.html': 'a', 'b.html': 'b' },
    editingIndex((entry) => entry.writeUInt32LE(3e9, UNCOMPRESSED_SIZE)),
  ],
  'too many bytes': [
    { 'a.html': 'a'.repeat(9000) },
    editingIndex((entry) => entry.writeUInt32LE(10, UNCOMPRESSED_SIZE)),
  ],
  'protected by a password': [{ 'a.html': 'a' }, editingIndex((entry) => entry.writeUInt16LE(1, 8))],
  'not a zip, or it is cut short': [{ 'a.html': 'a' }, (bytes) => bytes.subarray(0, 60)],
  'holds no HTML pages': [{ 'notes.txt': 'a' }],
};

for (const [message, [files, tamper]] of Object.entries(REFUSED)) {
  test(`a zip is refused with "${message}"`, async () => {
    await expect(builtFrom(await zipWith(files, tamper))).rejects.toThrow(message);
  });
}

test('a zip with too many entries is refused from its last record alone', async () => {
  const zip = await zipWith({ 'a.html': 'a' }, (bytes) => {
    const end = bytes.subarray(-22);
    const record = Buffer.alloc(56);
    record.write('PK\x06\x06', 'latin1');
    record.writeBigUInt64LE(200_001n, 32);
    const locator = Buffer.alloc(20);
    locator.write('PK\x06\x07', 'latin1');
    locator.writeBigUInt64LE(BigInt(bytes.length - end.length), 8);
    return Buffer.concat([bytes.subarray(0, -22), record, locator, end]);
  });
  await expect(builtFrom(zip)).rejects.toThrow('it has 200001 entries, and the limit is 200000');
});
