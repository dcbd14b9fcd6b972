import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readBudgets } from '../../host/commands/budget/budgets';
import { configSchema } from '../../host/config/schema';
import { sitesFileSchema } from '../../host/config/sites-file';
import { PAGES, rowsOf, samples, tokensOf } from '../support/manual';

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page) {
  const pictures = tokensOf(page, 'html').flatMap(({ text }) => [...text.matchAll(/ src="(.+?)"/g)]);
  const addresses = [...tokensOf(page, 'link').map(({ href }) => href), ...pictures.map(([, source]) => source)];
  return addresses
    .filter((address) => !/^\w+:/.test(address))
    .map((address) => {
      const [file, anchor] = address.split('#');
      return { address, anchor, file: file ? path.posix.join(path.dirname(page), file) : page };
    });
}

test('every link leads to a file, and to a heading in it', () => {
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(isBroken)
      .map(({ address }) => `${page}: ${address}`),
  );
  assert.equal(broken, []);
});

test('every page is listed in the README or in the widget index', () => {
  const listed = ['README.md', 'docs/widgets/README.md'].flatMap(linksOf).map(({ file }) => file);
  assert.equal(
    PAGES.filter((page) => !listed.includes(page)),
    ['README.md'],
  );
});

test('every config sample passes its schema', async () => {
  for (const { page, text } of samples('json')) {
    if (page === 'docs/guides/budgets.md') await readBudgets(JSON.parse(text));
    else assert.equal(configSchema.safeParse(JSON.parse(text)).error?.issues, undefined, `${page}: ${text}`);
  }
});

test('the sample of a sites file passes its schema', () => {
  const [{ text }] = samples('json sites');
  assert.equal(sitesFileSchema.safeParse(JSON.parse(text)).error?.issues, undefined);
});

test('the configuration page lists the keys of the schema, and no others', () => {
  const listed = rowsOf('docs/reference/configuration.md').flatMap(([keys]) => keys.split(', '));
  assert.equal(listed.sort(), Object.keys(configSchema.shape).sort());
});

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const page of PAGES) {
    for (const [command, name] of readFileSync(page, 'utf8').matchAll(/npm run (?:-s )?([\w:-]+)/g)) {
      assert.ok(name in scripts, `${page}: ${command}`);
    }
  }
});

test.run();
