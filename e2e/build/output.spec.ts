import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { FAMILIES } from '../host/families';
import { expect, test } from '../support/test';
import { EXPORT_THAT_REDIRECTS, OWN_EXPORT } from './own-export';
import { contentsOf, newOutFolder, runCli } from './support';

const PAGE = { 'index.html': '<h1>Hello</h1>' };

const SAVED_COPY = {
  'index.htm':
    '<a href="/camping">Camp</a><a href="about">About</a><a href="../cdn.test/x.html">Out</a><a href="/gone/">Gone</a>',
  camping:
    '<!doctype html><img src="img/a b.png" srcset="/img/a%20b.png 2x, img/a%20b.png 1x"><a href="./">Home</a><a href="#top">Top</a>',
  'about.html':
    '<script>if (location.pathname === "/about") show("/img/a b.png")</script><p style="background:url(\'/img/a b.png\')">',
  'img/a b.png': 'png',
};

test('building from a build changes nothing, and no source is touched', async () => {
  const configured = { ...OWN_EXPORT, 'porchlight.config.json': { consent: 'opt-in', defaultLanguage: 'fr' } };
  for (const files of [OWN_EXPORT, configured, EXPORT_THAT_REDIRECTS, SAVED_COPY, ...Object.values(FAMILIES)]) {
    const [site, first, second] = [folderWith(files), newOutFolder(), newOutFolder()];
    const before = contentsOf(site);
    await build({ site, out: first });
    await build({ site: first, out: second });
    expect(contentsOf(second)).toEqual(contentsOf(first));
    expect(contentsOf(site)).toEqual(before);
    expect(existsSync(path.join(first, 'porchlight.config.json'))).toBe(false);
  }
});

test("a saved copy's pages get names that a static host knows, and its URLs follow", async () => {
  const out = newOutFolder();
  await build({ site: folderWith(SAVED_COPY), out });
  const built = contentsOf(out);
  expect(built['index.html']).toContain(
    '<a href="camping/">Camp</a><a href="./about.html">About</a><a href="../cdn.test/x.html">Out</a><a href="gone/">Gone</a>',
  );
  expect(built['camping/index.html']).toContain(
    '<img src="../img/a%20b.png" srcset="../img/a%20b.png 2x, ../img/a%20b.png 1x"><a href="../">Home</a><a href="#top">Top</a>',
  );
  expect(built['about.html']).toContain(
    `=== "/about") show("img/a%20b.png")</script><p style="background:url('img/a%20b.png')">`,
  );
});

test('a new build replaces the last, but keeps its chunks and a checkout', async () => {
  const out = newOutFolder();
  await build({ site: folderWith({ ...PAGE, 'old.html': '' }), out });
  writeFileSync(path.join(out, '_porchlight/EARLIER0.js'), 'earlier');
  writeFileSync(path.join(out, '_porchlight/porchlight.js'), 'earlier');
  writeFileSync(path.join(out, '.git'), 'gitdir: elsewhere');
  await build({ site: folderWith(PAGE), out });
  const built = contentsOf(out);
  expect(built).toMatchObject({ '_porchlight/EARLIER0.js': 'earlier', '.git': 'gitdir: elsewhere', '.nojekyll': '' });
  expect(built['_porchlight/porchlight.js']).not.toBe('earlier');
  expect(built['old.html']).toBeUndefined();

  const elsewhere = newOutFolder();
  expect(runCli('build', folderWith(PAGE), '--out', elsewhere, '--keep-chunks', out).stdout).toContain('1 pages');
  expect(contentsOf(elsewhere)['_porchlight/EARLIER0.js']).toBe('earlier');
});

test('an output folder that overlaps the site, or holds other files, is refused', async () => {
  const site = folderWith({ 'public/index.html': '<p>' });
  const link = path.join(folderWith(), 'link');
  symlinkSync(site, link);
  for (const out of [site, `${site}/new/out`, `${link}/out`, path.dirname(site)]) {
    await expect(build({ site, out })).rejects.toThrow('overlaps the site');
  }
  await expect(build({ site, out: folderWith({ 'thesis.doc': '' }) })).rejects.toThrow('not an earlier build');
  expect(Object.keys(contentsOf(site))).toEqual(['public/index.html']);
});

const PAST_A_LIMIT = {
  'z.html: it is 21 MB, and the limit for a page is 20 MB': { 'z.html': 'a'.repeat(20_000_001) },
  'z.html: its elements nest more than 1000 deep': { 'z.html': '<div>'.repeat(200_000) },
  'Folders nest more than 40 deep': { [`${'z/'.repeat(41)}a.txt`]: '' },
};

for (const [message, files] of Object.entries(PAST_A_LIMIT)) {
  test(`"${message}" leaves the earlier output as it was`, async () => {
    const out = newOutFolder();
    await build({ site: folderWith(PAGE), out });
    const before = contentsOf(path.dirname(out));
    const { status, stderr } = runCli('build', folderWith({ 'index.html': 'new', ...files }), '--out', out);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(contentsOf(path.dirname(out))).toEqual(before);
  });
}

test('an interrupted build leaves nothing behind', async () => {
  const out = newOutFolder();
  const pages = Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`${index}.html`, '<p>']));
  const child = spawn(process.execPath, ['dist/cli.js', 'build', folderWith(pages), '--out', out]);
  expect(String(await once(child.stderr, 'data'))).toContain('Wrote 500 pages');
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(readdirSync(path.dirname(out))).toEqual([]);
});

test('navigation in forms, handlers and refreshes follows a base, but the end of a joined URL stays', async () => {
  const out = newOutFolder();
  const site = folderWith({
    ...SAVED_COPY,
    '.htaccess': '',
    'cut-off.html': '',
    '404.html': '<img src="/img/a b.png">',
    'old/page.html': `<base href="/"><meta http-equiv="refresh" content="9; url=camping"><form action="/about"></form>
      <p onclick="location.href='/about'"><script>show(location.origin + "/img/a b.png")</script>`,
  });
  expect((await build({ site, out })).warnings).toEqual([
    expect.stringContaining('cut-off.html'),
    expect.stringContaining('.htaccess'),
  ]);
  const built = contentsOf(out);
  expect(
    built['old/page.html'],
  ).toContain(`<meta http-equiv="refresh" content="9; url=../camping/"><form action="../about.html"></form>
      <p onclick="location.href='../about.html'"><script>show(location.origin + "/img/a b.png")</script>`);
  expect(built['old/page.html']).not.toContain('<base');
  expect(built['404.html']).toContain('<img src="/img/a b.png">');
});
