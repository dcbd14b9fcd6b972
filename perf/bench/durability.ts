// Sends submissions to a host on this machine, kills it midway, and checks that no acknowledged one is lost or doubled.

import { contactFormPath, SUBMISSION_ID_HEADER } from '../../adapters/platform/forms';
import { openDatabase } from '../../host/database/open';
import { allSubmissions } from '../../host/features/forms/submissions';
import { spawnHost } from '../host-process';
import { newFolder, newJsonFile } from '../scratch';

const SUBMISSIONS = 2000;
const AT_A_TIME = 50;

const data = newFolder();
const config = newJsonFile({ inbox: { sendsPerMinute: SUBMISSIONS } });

/** Starts a host, sends to it until it has acknowledged `killAfter`, and kills it. Resolves with all it acknowledged. */
async function sendUntilKilled(numbers: number[], killAfter: number): Promise<Set<number>> {
  const { url, stop } = await spawnHost(['demo/site', '--data', data, '--config', config]);
  const acknowledged = new Set<number>();
  const queue = numbers.values();
  async function sendInTurn() {
    for (const number of queue) {
      if (acknowledged.size >= killAfter) return;
      const reply = await fetch(url + contactFormPath('durability'), {
        method: 'POST',
        headers: { [SUBMISSION_ID_HEADER]: `id-${number}` },
        body: new URLSearchParams({ 'dmform-0': `${number}` }),
        signal: AbortSignal.timeout(30_000),
      }).catch(() => undefined);
      if (reply?.ok) acknowledged.add(number);
      if (acknowledged.size >= killAfter) await stop('SIGKILL');
      await reply?.text().catch(() => '');
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, sendInTurn));
  await stop('SIGKILL');
  return acknowledged;
}

async function audit(acknowledged: number[]) {
  const database = await openDatabase(data);
  const stored: number[] = [];
  for await (const { answers } of allSubmissions(database)) stored.push(Number(answers[0]?.value));
  await database.destroy();
  const distinct = new Set(stored);
  const lost = acknowledged.filter((number) => !distinct.has(number)).length;
  return { acknowledged: acknowledged.length, stored: stored.length, lost, doubled: stored.length - distinct.size };
}

const numbers = [...Array(SUBMISSIONS).keys()];
const beforeKill = await sendUntilKilled(numbers, SUBMISSIONS / 2);
const afterKill = await audit([...beforeKill]);

// Everything goes again, as if no reply had reached its sender.
const start = performance.now();
const resent = await sendUntilKilled(numbers, SUBMISSIONS);
const seconds = (performance.now() - start) / 1000;
const afterResending = await audit([...resent]);

console.table({ 'after the kill': afterKill, 'after sending all again': afterResending });
console.log(`Restarting and sending all ${SUBMISSIONS} again took ${seconds.toFixed(1)} s`);
const wasKilledMidway = beforeKill.size >= SUBMISSIONS / 2 && beforeKill.size < SUBMISSIONS;
const isWhole = [afterKill, afterResending].every(({ lost, doubled }) => !lost && !doubled);
if (!wasKilledMidway || !isWhole || resent.size !== SUBMISSIONS) process.exitCode = 1;
