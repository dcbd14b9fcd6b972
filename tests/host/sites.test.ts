import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { readSecrets } from '../../host/config/secrets';
import { readSitesFile } from '../../host/config/sites-file';
import { isSameSite } from '../../host/database/owner';
import { placeOf } from '../../host/database/place';
import { folderWith } from '../support/folders';

const test = suite('many sites');

const failureOf = (promise) => promise.then(assert.unreachable, ({ message }) => message);
const fileWith = (content) => `${folderWith({ file: content })}/file`;
const entry = (more) => ({ name: 'kiln', site: 'kiln', hosts: ['kiln.test'], ...more });

test('a sites file is read as people type it, with paths from its own folder', async () => {
  const typed = entry({ name: 'Kiln ', site: '.\\sites\\kiln', hosts: [' HTTPS://Kiln.test:8443/', '[::1]'] });
  const folder = folderWith({ 'sites.json': `\uFEFF${JSON.stringify({ sites: [typed] })}` });
  const [{ name, site, hosts }] = await readSitesFile(`${folder}/sites.json`);
  assert.equal([name, site, hosts], ['kiln', `${folder}/sites/kiln`, ['kiln.test', '[::1]']]);
});

test('a mistake in a sites file is named', async () => {
  for (const [sites, message] of [
    [[entry(), entry({ name: 'KILN', hosts: ['b.test'] })], /two sites have the name "kiln"/],
    [[entry(), entry({ name: 'loom', hosts: ['Kiln.test:81'] })], /"kiln" and "loom" both have the host kiln\.test/],
    [[entry({ name: '../loom' })], /sites\[0\]\.name/],
    [[entry({ hosts: 'kiln.test' })], /a list of host names/],
    [[entry({ hosts: [] })], /at least one/],
    [[entry({ host: 'a.test' })], /"host"/],
    ...['*.kiln.test', 'kiln.test/shop', 'a.test, b.test', ''].map((host) => [
      [entry({ hosts: [host] })],
      /one whole host name/,
    ]),
  ])
    assert.match(await failureOf(readSitesFile(fileWith({ sites }))), message);
});

test('a secrets file gives each value whole, or names the line without quoting it', async () => {
  const secrets = await readSecrets(
    fileWith('\uFEFF# Mail\rexport PORCHLIGHT_SMTP_PASSWORD="a#b c"\r\n  \r\nPORCHLIGHT_WEBHOOK_SECRET = x=y\r\n'),
  );
  assert.equal(secrets, { PORCHLIGHT_SMTP_PASSWORD: 'a#b c', PORCHLIGHT_WEBHOOK_SECRET: 'x=y' });
  for (const line of ['hunter2', 'SMTP_PASSWORD=hunter2', 'PORCHLIGHT_SMTP_PASSWORD=hunter#2']) {
    const message = await failureOf(readSecrets(fileWith(`\n${line}`)));
    assert.match(message, /line 2/);
    assert.not.match(message, /hunter/);
  }
});

test("a database address that is not PostgreSQL's is refused without being quoted", () => {
  for (const databaseUrl of ['mysql://a:hunter2@b/c', 'postgres://a:hunter#2@b/c'])
    assert.throws(
      () => placeOf({ databaseUrl }),
      ({ message }) => /must read/.test(message) && !/hunter/.test(message),
    );
  assert.ok(placeOf({ databaseUrl: 'postgresql://me@/db?host=/run/postgresql' }).postgresUrl);
});

test('a site is known again when it has moved or changed, and is told from another', () => {
  const here = folderWith();
  const marks = (more) => ({ location: '/new', hosts: [], recipients: [], ...more });
  const kiln = { location: here, alias: 'kiln', title: 'Kiln', domain: 'kiln.test', recipients: ['a'] };
  const plain = { location: here, title: 'Kiln', digest: '1' };
  for (const [owner, site, isSame] of [
    [kiln, { alias: 'kiln', title: 'New', recipients: ['a', 'b'] }, true],
    [{ ...kiln, location: '/gone' }, { alias: 'kiln', domain: 'new.test', recipients: ['b'] }, true],
    [kiln, { ...kiln, alias: 'loom' }, false],
    [kiln, { alias: 'kiln', domain: 'loom.test' }, false],
    [kiln, { alias: 'kiln', recipients: ['b'] }, false],
    [plain, { location: here, title: 'New', digest: '2' }, true],
    [plain, { title: 'Kiln', digest: '2' }, true],
    [plain, { title: 'Loom', digest: '2' }, false],
    [{ location: here, digest: '1' }, { digest: '1' }, true],
    [{ location: here, digest: '1' }, { digest: '2' }, false],
    [{ ...plain, hosts: ['kiln.test'] }, { hosts: ['kiln.test'] }, true],
  ])
    assert.is(isSameSite(marks(owner), marks(site)), isSame, JSON.stringify([owner, site]));
});

test.run();
