import { check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { runCli } from '../build/support';
import { expect, test } from '../support/test';
import { configured, EXPORT, NEW, OLD } from './site';

const subjectsOf = ({ findings }, kind) => findings.filter((each) => each.kind === kind).map(({ subject }) => subject);

test('the verdict comes first, and --fail-on sets the exit code', () => {
  const site = configured(EXPORT, {});
  const { status, stdout } = runCli('check', site, '--fail-on', 'problems');
  expect([status, stdout]).toEqual([
    2,
    expect.stringMatching(/^Not ready to go live: 1 wrong-canonical\.\nChecked 6 pages\./),
  ]);
  expect(runCli('check', site, '--fail-on', 'broken-link, missing-file').status).toBe(0);
  expect(runCli('check', site, '--fail-on', 'typo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not "typo"'),
  });
});

test('each old address must lead to a page', async () => {
  const redirects = [
    { from: '/team', to: '/about' },
    { from: '/dead', to: '/nowhere' },
    { from: '/shop/*', to: 'https://shop.test/:splat' },
  ];
  const paths = [
    '/',
    '/about',
    '/fr/th%C3%A9',
    '/our-first-loaf',
    '/site/abc/home',
    '/team',
    '/shop/a',
    '/dead',
    '/lost?a=1',
  ];
  const sitemap = `<urlset><url><loc>${NEW}/about</loc></url><url><loc>${OLD}/about</loc></url></urlset>`;
  const list = `${folderWith({ 'old.txt': paths.map((path) => OLD + path).join('\n') })}/old.txt`;
  const report = await check({
    site: configured({ ...EXPORT, 'sitemap.xml': sitemap }, { publicUrl: NEW, redirects }),
    oldUrls: list,
  });
  expect(report).toMatchObject({ isReady: false, oldUrls: 9 });
  expect(subjectsOf(report, 'lost-address')).toEqual(['/dead', '/lost?a=1']);
  expect(report.findings.find(({ kind }) => kind === 'own-sitemap').advice).toMatch(/lists 1 .*old-bakery/);
  expect(subjectsOf(report, 'bad-redirect')).toEqual(['/dead → /nowhere']);
});

test('it finds what should not be published, and what is empty or lacks its data', async () => {
  const files = {
    'index.html': `<img src="empty.jpg"><img src="https://cdn.reseller.test/abc/dms3rep/multi/a.jpg">
      <div data-collection="Pots"></div><div data-collection="Mugs"></div>
      <script src="app.js"></script><a href="notes/read.md">Read</a><a href="/moved">Moved</a>`,
    'app.js': "fetch('/api/' + 'prices.json'); dmAPI.getCollection({ collectionName: 'Glazes' })",
    'server.js': "const store = require('node:fs').readFileSync('data/store.json')",
    'empty.jpg': '',
    _redirects: '/moved /',
    '_data/collections/mugs.csv': 'Name\nDemo mug',
  };
  for (const name of ['api/prices.json', 'data/store.json', 'notes/read.md', 'mail.php', 'node_modules/a/a.js'])
    files[name] = '{}';
  const report = await check({ site: configured(files, { replace: { Read: 'See', Nowhere: 'x' } }) });
  expect(
    report.findings.map(({ kind, subject }) => `${kind} ${subject}`).filter((line) => !/^(widget|needs)/.test(line)),
  ).toEqual([
    'server-file /data/store.json',
    'server-file /mail.php',
    'server-file /node_modules/',
    'server-file /server.js',
    'builder-cdn cdn.reseller.test',
    'empty-file /empty.jpg',
    'missing-collection Pots',
    'missing-collection Glazes',
    'unused-replace Nowhere',
  ]);
  const excluded = await check({
    site: configured(files, { exclude: ['data', '*.php', 'node_modules', 'server.js'] }),
  });
  expect(subjectsOf(excluded, 'server-file')).toEqual([]);
});

test('it says so when the site lies in a sub-folder or is saved as index.php, and names a loop', async () => {
  const report = await check({
    site: folderWith({ 'blog/index.html': '<p>', 'public/index.html': '<p>', _redirects: '/a /a' }),
  });
  expect(subjectsOf(report, 'misplaced-site')).toEqual(['/public/']);
  expect(subjectsOf(report, 'bad-redirect')).toEqual([expect.stringContaining('line 1: the redirects never end')]);
  expect(
    subjectsOf(await check({ site: folderWith({ 'index.php': '<p>', 'a.html': '<p>' }) }), 'misplaced-site'),
  ).toEqual(['/index.php']);
  await expect(check({ site: folderWith({ 'index.php': '<p>' }) })).rejects.toThrow('saved as index.php');
});
