import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { contentsOf } from '../build/support';
import { expect } from '../support/test';
import { formPage } from './markup';
import { fileFields, post, upload, uploadFile } from './requests';
import { outboxSettled, query, readInbox, runInbox, test } from './support';

const SITE = { 'index.html': formPage() };
const DAY = 24 * 3_600_000;

const numbersIn = (data) => readInbox(data).map(({ id }) => id);
const filesIn = (data) => readdirSync(`${data}/uploads`).sort();
const isOnDisk = (data, words) => Object.values(contentsOf(data)).some((bytes) => bytes.includes(words));
const setReceived = (data, id, time) =>
  query(data, `UPDATE submissions SET received_at = '${new Date(time).toISOString()}' WHERE id = ${id} RETURNING 1`);
const ageUploads = (data, milliseconds) =>
  query(data, `UPDATE uploads SET uploaded_at = uploaded_at - ${milliseconds} RETURNING 1`);

test('formulas stay text, and no control character is printed', async ({ host }) => {
  const { url, data } = await host(SITE);
  const codes = '\u001b[2J\u009b\u0007';
  await post(url, {
    'dmform-0': `${codes[0]}=1+1`,
    'label-dmform-0': '@Name',
    'dmform-1': `a,"b"\r${codes}é`,
    'dmform-2': 'x',
    'label-dmform-2': codes,
    ...fileFields(await uploadFile(url, 'x', codes)),
    form_title: `+Ask${codes}`,
  });
  const [sheet, list] = await Promise.all([runInbox('--data', data, '--csv'), runInbox('--data', data)]);
  expect(parse(sheet, { bom: true, columns: true })).toMatchObject([
    { Form: "'+Ask [2J", "'@Name": "'=1+1", 'dmform-1': 'a,"b"\n[2Jé' },
  ]);
  expect(list).toContain('  dmform-1: a,"b"\n    [2J é');
  expect((sheet + list).replace(/\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
  await expect(runInbox('--data', `${data}/missing`)).rejects.toThrow(/does not exist/);
});

test("--since counts from the owner's midnight", async ({ host, secrets }) => {
  const { url, data } = await host(SITE);
  for (const [index, time] of ['2026-03-30T14:59Z', '2026-03-30T15:00Z', '2026-03-31T06:00Z'].entries()) {
    await post(url);
    setReceived(data, index + 1, time);
  }
  secrets({ TZ: 'Asia/Tokyo' });
  expect((await runInbox('--data', data, '--since', '2026-03-31')).match(/^#\d/gm)).toEqual(['#2', '#3']);
  expect((await runInbox('--data', data, '--csv', '--since', '2026-03-31 14:00')).match(/^"\d"/gm)).toEqual(['"3"']);
});

test('--files gives files their own names, made safe and distinct', async ({ host }) => {
  const { url, data } = await host(SITE);
  const names = ['sketch é.txt', 'Sketch é.txt', '../..', 'con.txt', 'a:b?.txt'];
  await post(url, fileFields(...(await Promise.all(names.map((name, index) => uploadFile(url, `${index}`, name))))));
  const out = folderWith();
  expect(await runInbox('--data', data, '--files', out)).toContain('Copied 5 files');
  expect(contentsOf(out)).toEqual({
    '1/sketch é.txt': '0',
    '1/Sketch é (2).txt': '1',
    '1/__': '2',
    '1/_con.txt': '3',
    '1/a_b_.txt': '4',
  });
});

test("--delete leaves no trace of an enquiry on disk, and spares another's file", async ({ host }) => {
  const { url, data } = await host(SITE);
  const [shared, own] = [await uploadFile(url, 'shared'), await uploadFile(url, 'Forget me', 'Forget me.txt')];
  await post(url, fileFields(shared));
  await post(url, { 'dmform-0': 'Forget me', ...fileFields(shared, own) });
  await expect(runInbox('--data', data, '--delete', '2', '--delete', '9')).rejects.toThrow(/no submission 9; nothing/);
  expect(numbersIn(data)).toEqual([1, 2]);

  await runInbox('--data', data, '--delete', '2');
  expect(filesIn(data)).toEqual([shared]);
  await post(url);
  expect(numbersIn(data)).toEqual([1, 3]);
  await runInbox('--data', data, '--delete', '1', '3');
  expect([numbersIn(data), filesIn(data)]).toEqual([[], []]);
  expect(isOnDisk(data, 'Forget me')).toBe(false);
});

test('keepDays erases old enquiries but for the undelivered, and abandoned files go too', async ({
  host,
  owner,
  hostLog,
}) => {
  const config = { inbox: { webhook: owner.config.inbox.webhook, keepDays: 30 } };
  const { url, data } = await host(SITE, config);
  const kept = await uploadFile(url, 'recent');
  await uploadFile(url, 'abandoned');
  await post(url, { 'dmform-0': 'Forget me', ...fileFields(await uploadFile(url, 'old')) });
  await post(url, fileFields(kept));
  await outboxSettled(data);
  owner.isDown = true;
  await post(url);
  for (const [index, days] of [31, 29, 31].entries()) setReceived(data, index + 1, Date.now() - days * DAY);
  ageUploads(data, 8 * DAY);

  const restarted = await serve({ site: folderWith({ ...SITE, 'porchlight.config.json': config }), data, port: 0 });
  await expect.poll(hostLog).toContain('kept 1 past inbox.keepDays');
  expect([numbersIn(data), filesIn(data)]).toEqual([[2, 3], [kept]]);
  expect(isOnDisk(data, 'Forget me')).toBe(false);
  await restarted.close();
});

for (const whenFull of ['refuse', 'delete-oldest']) {
  test(`the cap on uploads frees abandoned files, and then does as told: ${whenFull}`, async ({ host, hostLog }) => {
    const { url, data } = await host(SITE, { inbox: { uploadMegabytes: 0.002, whenFull } });
    const kilobyte = (letter) => letter.repeat(1000);
    const sent = await uploadFile(url, kilobyte('a'));
    await post(url, fileFields(sent));
    await uploadFile(url, kilobyte('b'));
    ageUploads(data, DAY);
    expect((await upload(url, kilobyte('huge'))).status).toBe(507);
    expect(filesIn(data)).toHaveLength(2);

    const fresh = await uploadFile(url, kilobyte('c'));
    expect(filesIn(data)).toEqual([sent, fresh].sort());
    const last = await uploadFile(url, kilobyte('d'));
    expect(filesIn(data)).toEqual([fresh, whenFull === 'refuse' ? sent : last].sort());
    expect((await upload(url, kilobyte('e'))).status).toBe(507);
    expect(hostLog()).toContain('inbox.uploadMegabytes is reached');
    expect(readInbox(data)).toHaveLength(1);
  });
}

test('a read-only folder is read, with an older schema too, and is not changed', async ({ host }) => {
  const live = await host(SITE);
  await post(live.url, { 'dmform-0': 'Six demo mugs' });
  // Root may write anywhere, unless it gives that right up.
  const asOwner = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const [command, ...args] = [...asOwner, process.execPath, 'dist/cli.js', 'inbox', '--data'];

  for (const source of [live.data, 'e2e/released/data-0.1.0']) {
    const data = folderWith();
    cpSync(source, data, { recursive: true });
    const before = contentsOf(data);
    for (const name of Object.keys(before)) chmodSync(`${data}/${name}`, 0o400);
    chmodSync(data, 0o500);
    const run = (...more) => execFileSync(command, [...args, data, ...more], { encoding: 'utf8', stdio: 'pipe' });
    try {
      expect(run()).toContain('Six demo mugs');
      expect(() => run('--delete', '1')).toThrow(/\nporchlight: .+\n$/);
      expect(contentsOf(data)).toEqual(before);
    } finally {
      chmodSync(data, 0o700);
    }
  }
});
