// Two hosts on one PostgreSQL take submissions, while the database crashes and comes back, and then one host is killed.
import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import pMap from 'p-map';
import { contactFormPath, SUBMISSION_ID_HEADER } from '../../adapters/platform/forms';
import { queryPostgres, startPostgres } from '../../tools/postgres';
import { type HostProcess, spawnHost } from '../host-process';
import { failOn } from '../results';
import { newFolder, newJsonFile } from '../scratch';
import { startWebhook } from '../webhook';

const SUBMISSIONS = 2000;
const AT_A_TIME = 50;
const RETRY_MILLISECONDS = 200;
const OUTAGE_MILLISECONDS = 5000;
const LONGEST_MILLISECONDS = 300_000;

const postgres = await startPostgres({ isDurable: true });
const databaseUrl = await postgres.createDatabase();
const webhook = await startWebhook();
const config = newJsonFile({ inbox: { webhook: webhook.url, sendsPerMinute: 1_000_000 } });
const startHost = () =>
  spawnHost(['demo/site', '--config', config, '--data', newFolder()], { databaseUrl, isQuiet: true });
const hosts = await Promise.all([startHost(), startHost()]);
const deadline = AbortSignal.timeout(LONGEST_MILLISECONDS);
setMaxListeners(0, deadline);

async function statusOf(url: string, init?: RequestInit): Promise<number> {
  const reply = await fetch(url, { ...init, signal: AbortSignal.timeout(30_000) }).catch(() => undefined);
  await reply?.text().catch(() => '');
  return reply?.status ?? 0;
}

const send = ({ url }: HostProcess, message: string) =>
  statusOf(url + contactFormPath('two-hosts'), {
    method: 'POST',
    headers: { [SUBMISSION_ID_HEADER]: message },
    body: new URLSearchParams({ 'dmform-0': message }),
  });

let acknowledged = 0;
let repeated = 0;

/** As a visitor does: again until it is acknowledged, and never after that. The hosts take turns. */
async function sendUntilAcknowledged(number: number) {
  for (let turn = number; (await send(hosts[turn % 2] as HostProcess, `${number}`)) !== 200; turn++) {
    repeated++;
    await setTimeout(RETRY_MILLISECONDS, undefined, { signal: deadline });
  }
  acknowledged++;
}

async function until(isSo: () => boolean | Promise<boolean>, milliseconds = 10) {
  while (!(await isSo())) await setTimeout(milliseconds, undefined, { signal: deadline });
}

async function readMessages(condition = ''): Promise<string[]> {
  const rows = await queryPostgres(databaseUrl, `SELECT answers FROM porchlight.submissions ${condition}`);
  return rows.map((row) => JSON.parse(row.answers)[0].value);
}

/** Resolves with what the hosts answered while the database was away, and what was being notified at the kill. */
async function breakThings() {
  await until(() => acknowledged >= SUBMISSIONS / 3);
  await postgres.stop();
  const answers = await pMap(hosts, async (host) => `${await statusOf(host.url)} ${await send(host, 'refused')}`);
  await setTimeout(OUTAGE_MILLISECONDS);
  await postgres.start();
  await until(() => acknowledged >= (2 * SUBMISSIONS) / 3);
  await hosts[0].stop('SIGKILL');
  const wasMidway = acknowledged < SUBMISSIONS;
  const underWay = await readMessages(
    'WHERE id IN (SELECT submission_id FROM porchlight.deliveries WHERE leased_until > 0)',
  );
  return { answers, wasMidway, underWay };
}

const numbers = [...Array(SUBMISSIONS).keys()];
const start = performance.now();
const secondsSoFar = () => Number(((performance.now() - start) / 1000).toFixed(1));
const [{ answers, wasMidway, underWay }] = await Promise.all([
  breakThings(),
  pMap(numbers, sendUntilAcknowledged, { concurrency: AT_A_TIME }),
]);
const sendingSeconds = secondsSoFar();
await until(
  async () => !(await queryPostgres(databaseUrl, 'SELECT id FROM porchlight.deliveries LIMIT 1')).length,
  500,
);

function audit(values: string[]) {
  const distinct = new Set(values);
  const lost = numbers.filter((number) => !distinct.has(`${number}`)).length;
  return { count: values.length, lost, doubled: values.length - distinct.size };
}

const stored = audit(await readMessages());
const notified = audit(webhook.calls);
console.table({ stored, notified });
console.log(
  `All were acknowledged after ${sendingSeconds} s and ${repeated} repeats, and notified after ${secondsSoFar()} s`,
);
console.log(`Without the database, a page and a send got: ${answers.join(', ')}`);
await hosts[1].stop();
await postgres.close();
failOn([
  !wasMidway && 'the host was killed too late',
  (stored.count !== SUBMISSIONS || stored.lost > 0) && 'submissions were lost or doubled',
  notified.lost > 0 && 'a submission was not notified',
  // No one can know whether the call that the killed host was making has arrived.
  (notified.doubled > 1 || audit(webhook.calls.filter((message) => !underWay.includes(message))).doubled > 0) &&
    'a notification was repeated that the killed host was not sending',
  answers.some((answer) => answer !== '200 503') && 'without the database, pages must get 200 and sends 503',
]);
