// Writes the demo to `demo/site`, as plain published pages with no runtime. The host adds that when it serves them.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { type DemoPage, renderPage } from './layout';
import { photograph } from './pictures/photograph';
import { stillLife } from './pictures/still-life';
import { themeSheet } from './theme';

const OUTPUT = 'demo/site';
const POTS = 24;
const PHOTOGRAPHS = 8;

function write(name: string, content: string | Buffer) {
  const file = path.join(OUTPUT, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** A page is its rows, after a comment that holds its details as JSON. */
function readPage(file: string): DemoPage {
  const [, details, content] = /^<!--(.*?)-->(.*)$/s.exec(readFileSync(file, 'utf8')) ?? [];
  if (!details) throw new Error(`${file} must start with a comment that holds its title and description`);
  return { alias: path.relative('demo/pages', file).replace(/\.html$/, ''), ...JSON.parse(details), content };
}

rmSync(OUTPUT, { recursive: true, force: true });
if (existsSync('demo/static')) cpSync('demo/static', OUTPUT, { recursive: true });

const pages = globSync('demo/pages/**/*.html').sort().map(readPage);
for (const page of pages) write(`${page.alias === 'home' ? 'index' : page.alias}.html`, renderPage(page, pages));

const sheets = globSync('demo/styles/*.css').sort();
write('site.css', sheets.map((file) => readFileSync(file, 'utf8')).join('\n'));

for (let seed = 1; seed <= POTS; seed++) {
  write(
    `pictures/pot-${seed}.svg`,
    stillLife({ seed, width: 900, height: seed % 3 ? 900 : 1200, pots: 1 + (seed % 2) }),
  );
  if (seed <= POTS / 3) write(`pictures/shelf-${seed}.svg`, stillLife({ seed, width: 1600, height: 1000, pots: 4 }));
}

write('theme.css', themeSheet());
const photographs = Array.from({ length: PHOTOGRAPHS }, async (_, index) => {
  const picture = await photograph((size) => stillLife({ seed: 31 + index, pots: 4, ...size }));
  write(`pictures/open-day-${index + 1}.jpg`, picture);
});
await Promise.all(photographs);
