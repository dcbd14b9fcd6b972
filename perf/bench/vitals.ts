// Stores a million visits, and times the report on them and a form's reply while more flood in.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { contactFormPath } from '../../adapters/platform/forms';
import { VITALS_PATH, type Visit } from '../../adapters/platform/vitals';
import { DAY_MILLISECONDS } from '../../host/commands/vitals/vitals';
import { databaseFile, openDatabase } from '../../host/database/open';
import { dayOf, saveVisits } from '../../host/features/vitals/store';
import { failOn, median } from '../results';
import { importHost } from '../start-host';

const VISITS = 1_000_000;
const PAGES = 200;
const DAYS = 27;
const BATCH = 1000;
const FORMS = 200;
const FLOOD_EVERY_MILLISECONDS = 2;
const LONGEST_REPORT_SECONDS = 6;
const MOST_FORM_DELAY_MILLISECONDS = 20;

const scratch = mkdtempSync(path.join(tmpdir(), 'porchlight-vitals-'));
const data = path.join(scratch, 'data');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function visitNumber(number: number): Visit {
  const spread = (prime: number, size: number) => ((number * prime) % 1_000_003) % size;
  return {
    page: `/pages/number-${spread(7, PAGES)}/`,
    device: spread(11, 3) ? 'mobile' : 'desktop',
    navigation: 'load',
    lcp: { value: 500 + spread(7919, 4000), element: `#row-${spread(13, 9)} img.photo`, widget: 'image-slider' },
    inp: { value: 16 + 8 * spread(6007, 40), element: `#row-${spread(17, 9)} a.button` },
    cls: { value: spread(5003, 1200) / 10_000, element: `#row-${spread(19, 9)} p` },
    failures: spread(23, 100) ? [] : ['inline-map'],
  };
}

/** Resolves with the database's size in megabytes. */
async function store(first: number, count: number): Promise<number> {
  const database = await openDatabase(data);
  for (let start = first; start < first + count; start += BATCH) {
    const day = dayOf(Date.now() - Math.max(0, 1 - start / VISITS) * (DAYS - 1) * DAY_MILLISECONDS);
    const arrivals = Array.from({ length: BATCH }, (_, index) => ({ day, visit: visitNumber(start + index) }));
    await saveVisits(database, arrivals, VISITS);
  }
  await database.destroy();
  return statSync(databaseFile(data)).size / 1e6;
}

/** In seconds of processor time, which other work on the machine changes less. */
async function timeReport(): Promise<number> {
  const { vitals, renderVitalsReport } = await importHost();
  const start = process.cpuUsage();
  const report = await vitals({ data });
  renderVitalsReport(report);
  const { user, system } = process.cpuUsage(start);
  if (report.visits !== VISITS) throw new Error('The report does not hold every visit');
  return (user + system) / 1e6;
}

async function post(url: string, body: string | URLSearchParams) {
  const reply = await fetch(url, { method: 'POST', body });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${text}`);
}

async function timeForms(url: string, round: string): Promise<number[]> {
  const times: number[] = [];
  for (let form = 0; form < FORMS; form++) {
    await setTimeout(20);
    const start = performance.now();
    await post(url + contactFormPath('bench'), new URLSearchParams({ 'dmform-0': `${round} ${form}` }));
    times.push(performance.now() - start);
  }
  return times;
}

async function timeFormsBesideVisits() {
  const config = path.join(scratch, 'config.json');
  const unlimited = { inbox: { sendsPerMinute: 1e6 }, vitals: { keepVisits: VISITS, reportsPerMinute: 1e6 } };
  writeFileSync(config, JSON.stringify(unlimited));
  const args = ['dist/cli.js', 'serve', 'demo/site', '--port', '0', '--data', data, '--config', config];
  const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(host, 'exit');
  let flood: NodeJS.Timeout | undefined;
  try {
    const url = /http:\S+/.exec(`${await Promise.race([once(host.stdout, 'data'), exited])}`)?.[0];
    if (!url) throw new Error('The host did not start');
    const alone = await timeForms(url, 'alone');
    const reports: Promise<void>[] = [];
    const report = () => reports.push(post(url + VITALS_PATH, JSON.stringify(visitNumber(reports.length))));
    const start = performance.now();
    flood = setInterval(report, FLOOD_EVERY_MILLISECONDS);
    const flooded = await timeForms(url, 'flooded');
    clearInterval(flood);
    await Promise.all(reports);
    return { alone, flooded, perSecond: (reports.length / (performance.now() - start)) * 1000 };
  } finally {
    clearInterval(flood);
    host.kill();
    await exited;
  }
}

const fullSize = await store(0, VISITS);
const laterSize = await store(VISITS, VISITS / 5);
const seconds = median([await timeReport(), await timeReport(), await timeReport()]);
const { alone, flooded, perSecond } = await timeFormsBesideVisits();

const figures = {
  'a million visits (MB)': fullSize,
  'after 200,000 more (MB)': laterSize,
  'the report, median of three (processor s)': seconds,
  'a form alone, median (ms)': median(alone),
  'a form alone, slowest (ms)': Math.max(...alone),
  'the flood (visits a second)': perSecond,
  'a form in the flood, median (ms)': median(flooded),
  'a form in the flood, slowest (ms)': Math.max(...flooded),
};
console.table(Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, Number(figure.toFixed(1))])));
failOn([
  laterSize > fullSize * 1.01 && 'the storage goes on growing',
  seconds > LONGEST_REPORT_SECONDS && `the report takes over ${LONGEST_REPORT_SECONDS} s`,
  median(flooded) - median(alone) > MOST_FORM_DELAY_MILLISECONDS && 'forms wait for visits',
]);
