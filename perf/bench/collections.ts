// Times the host on a 50,000-row CSV. Fails if later pages cost anything like the first, which reads the file.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { collectionQueryPath, type Query, type QueryResult, toSearchParams } from '../../adapters/platform/collections';
import { median } from '../results';
import { startHost } from '../start-host';

const ROWS = 50_000;
const PAGES = 50;
const LEAST_SPEED_UP = 10;

const site = mkdtempSync(path.join(tmpdir(), 'porchlight-perf-'));
const lines = Array.from({ length: ROWS }, (_, row) => `Pot ${(row * 7919) % ROWS};Kind ${row % 5};${row % 997},50`);
mkdirSync(path.join(site, '_data/collections'), { recursive: true });
writeFileSync(path.join(site, 'index.html'), '<!doctype html>');
writeFileSync(path.join(site, '_data/collections/pots.csv'), ['Name;Kind;Price', ...lines].join('\r\n'));
const host = await startHost(site);

async function time(query: Omit<Query, 'page'>, pageNumber: number): Promise<number> {
  const parameters = toSearchParams({ ...query, page: { pageSize: 50, pageNumber } });
  const start = performance.now();
  const response = await fetch(`${host.url}${collectionQueryPath('/rts', 'site', 'pots')}?${parameters}`);
  const { values } = (await response.json()) as QueryResult;
  if (values?.length !== 50) throw new Error(`Page ${pageNumber} is not whole (status ${response.status})`);
  return Math.round((performance.now() - start) * 10) / 10;
}

try {
  const query: Omit<Query, 'page'> = {
    filters: [{ field: 'Price', operator: 'GT', value: 100 }],
    sortBy: { field: 'Name', direction: 'asc' },
  };
  const reading = await time({ filters: [] }, 0);
  const sorting = await time(query, 0);
  const later: number[] = [];
  for (let page = 1; page <= PAGES; page++) later.push(await time(query, page));
  const laterPage = median(later);
  console.table({
    'first request (ms)': reading,
    'new filter and sort (ms)': sorting,
    'later page, median (ms)': laterPage,
  });
  if (laterPage * LEAST_SPEED_UP > reading) throw new Error('Later pages are not much faster than reading the file');
} finally {
  await host.close();
  rmSync(site, { recursive: true });
}
