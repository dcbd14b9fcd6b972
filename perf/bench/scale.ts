// Shows how `build` and `check` grow from 500 to 5,000 pages.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const PAGE_COUNTS = [500, 1500, 5000];
const ROWS_PER_PAGE = 100;
// The collector lets garbage pile up while there is room, which would hide what a run really keeps.
const HEAP_LIMIT_MEGABYTES = 64;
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
  return `<!doctype html><html><head><meta charset="utf-8"></head><body><div class="layout-drawer"></div>${rows.join('')}
    <script>window.rtCommonProps = {};</script></body></html>`;
}

function writeExport(site: string, pages: number) {
  const write = (name: string, content: string) => {
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), content);
  };
  write('Resources/images/pot.svg', '<svg/>');
  for (let index = 0; index < pages; index++) write(`Pages/desktop/page-${index}/index.html`, pageNumber(index, pages));
}

function measure(args: string[], pages: number) {
  const flags = [`--max-old-space-size=${HEAP_LIMIT_MEGABYTES}`, '--import', REPORT_USAGE];
  const { status, stderr } = spawnSync(process.execPath, [...flags, 'dist/cli.js', ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args[0]} failed on ${pages} pages: ${stderr.slice(-500)}`);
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

const results = PAGE_COUNTS.flatMap((pages) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'porchlight-scale-'));
  const site = path.join(folder, 'site');
  try {
    writeExport(site, pages);
    return [measure(['build', site, '--out', path.join(folder, 'out')], pages), measure(['check', site], pages)];
  } finally {
    rmSync(folder, { recursive: true });
  }
});
console.table(results);
