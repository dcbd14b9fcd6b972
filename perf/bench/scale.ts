// Shows how `localize`, `check` and `build` grow from 500 to 5,000 pages, and fails if a page's share of the time does.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const PAGE_COUNTS = [500, 5000];
const ROWS_PER_PAGE = 10;
const PAGES_FOR_EACH_REDIRECT = 10;
const MOST_GROWTH = 1.5;
const OLD_SITE = 'https://old.example';
// The collector lets garbage pile up while there is room, which would hide what a run really keeps.
const HEAP_LIMIT_MEGABYTES = 128;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error("usage",JSON.stringify(process.resourceUsage())))';

function pageNumber(index: number, total: number): string {
  const rows = Array.from(
    { length: ROWS_PER_PAGE },
    (
      _,
      row,
    ) => `<div class="dmRespRow"><div class="dmRespCol"><p data-element-type="paragraph">Row ${row} of page ${index}</p>
      <a href="../page-${(index + row) % total}/">Next</a><img src="/Resources/images/pot.svg" alt=""></div></div>`,
  );
  return `<!doctype html><html><head><meta charset="utf-8"><link rel="canonical" href="${OLD_SITE}/page-${index}"></head>
    <body><div class="layout-drawer"></div><img src="https://irp.cdn-website.com/demo/pot-${index}.svg" alt="">
    <a href="../Page-${index}/">In another case</a><a href="../gone-${index}/">Broken</a>${rows.join('')}
    <script>window.rtCommonProps = {};</script></body></html>`;
}

function writeExport(site: string, pages: number) {
  const write = (name: string, content: string) => {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), content);
  };
  write('Resources/images/pot.svg', '<svg/>');
  for (let index = 0; index < pages; index++) write(`Pages/desktop/page-${index}/index.html`, pageNumber(index, pages));
  const lines = (lineFor: (index: number) => string) =>
    Array.from({ length: pages }, (_, index) => lineFor(index)).join('\n');
  write(
    '_redirects',
    lines((index) => (index % PAGES_FOR_EACH_REDIRECT ? '' : `/moved-${index} /page-${index}`)),
  );
  write('porchlight.config.json', JSON.stringify({ publicUrl: 'https://new.example' }));
  write(
    '../old-urls.txt',
    lines((index) => `${OLD_SITE}/${index % PAGES_FOR_EACH_REDIRECT ? 'page' : 'moved'}-${index}`),
  );
}

async function measure(args: string[], pages: number) {
  const flags = [`--max-old-space-size=${HEAP_LIMIT_MEGABYTES}`, '--import', REPORT_USAGE];
  const { stderr } = await promisify(execFile)(process.execPath, [...flags, 'dist/cli.js', ...args]);
  const usage: NodeJS.ResourceUsage = JSON.parse(/^usage (.*)$/m.exec(stderr)?.[1] ?? '');
  const cpuMilliseconds = (usage.userCPUTime + usage.systemCPUTime) / 1000;
  return {
    command: args[0],
    pages,
    'CPU seconds': Math.round(cpuMilliseconds / 100) / 10,
    'CPU ms a page': Math.round((cpuMilliseconds / pages) * 10) / 10,
    'peak MB': Math.round(usage.maxRSS / 1000),
  };
}

const cdn = createServer((_, response) => response.end('<svg/>')).listen(0, '127.0.0.1');
await once(cdn, 'listening');
const mirror = `http://127.0.0.1:${(cdn.address() as AddressInfo).port}`;

const results: Awaited<ReturnType<typeof measure>>[] = [];
for (const pages of PAGE_COUNTS) {
  const folder = mkdtempSync(path.join(tmpdir(), 'porchlight-scale-'));
  const at = (name: string) => path.join(folder, name);
  try {
    writeExport(at('export'), pages);
    for (const args of [
      ['localize', at('export'), '--out', at('site'), '--mirror', mirror, '--data', at('data')],
      ['check', at('site'), '--old-urls', at('old-urls.txt'), '--fail-on', 'lost-address,builder-cdn'],
      ['build', at('site'), '--out', at('public')],
    ])
      results.push(await measure(args, pages));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
cdn.close();
console.table(results);

for (const { command, 'CPU ms a page': share } of results) {
  const atFirst = results.find((result) => result.command === command)?.['CPU ms a page'] ?? 0;
  if (share > atFirst * MOST_GROWTH)
    throw new Error(`${command} takes ${share} ms a page, against ${atFirst} ms on the smallest site`);
}
