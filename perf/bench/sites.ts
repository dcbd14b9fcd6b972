// A hundred sites in one process: its memory, and the processor time of a warm page beside that of a site served alone.
// A site's folder, given after the name, takes the place of the demo.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import pMap from 'p-map';
import { contactFormPath } from '../../adapters/platform/forms';
import { type HostProcess, spawnHost } from '../host-process';
import { failOn, median } from '../results';
import { newFolder, newJsonFile } from '../scratch';
import { startWebhook } from '../webhook';

const SITES = 100;
const MOST_MEGABYTES = 400;
const LARGEST_RATIO = 1.2;
const PAGES_OF_EACH = 5;
const ROUNDS = 7;
const REQUESTS_IN_A_ROUND = 1000;
const AT_A_TIME = 10;
const SAMPLE_MILLISECONDS = 500;

const site = path.resolve(process.argv[2] ?? 'demo/site');
const webhook = await startWebhook();
const config = newJsonFile({ inbox: { webhook: webhook.url } });
const names = Array.from({ length: SITES }, (_, index) => `site-${index}`);
// One folder does for all, since sites share nothing that is made from their files.
const sites = newJsonFile({ sites: names.map((name) => ({ name, site, config, hosts: [`${name}.test`] })) });
const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
const pages = [
  '/',
  ...files
    .sort()
    .slice(0, PAGES_OF_EACH - 1)
    .map((file) => `/${encodeURI(file)}`),
];

async function ask({ url }: HostProcess, name: string, address: string, body?: string) {
  const headers = {
    host: `${name}.test`,
    'accept-encoding': 'br',
    'content-type': 'application/x-www-form-urlencoded',
  };
  const asking = request(url + address, { method: body ? 'POST' : 'GET', headers }).end(body);
  const [reply] = (await once(asking, 'response')) as [IncomingMessage];
  await buffer(reply);
  if (reply.statusCode !== 200) throw new Error(`${address} of ${name} answered ${reply.statusCode}`);
}

async function visit(host: HostProcess, name: string) {
  for (const page of pages) await ask(host, name, page);
  await ask(host, name, contactFormPath(name), 'dmform-0=Hello');
}

/** Each request goes to the next site. */
async function timeWarmPage(host: HostProcess): Promise<number> {
  const turns = Array.from({ length: REQUESTS_IN_A_ROUND }, (_, turn) => names[turn % SITES] as string);
  const before = await host.microseconds();
  await pMap(turns, (name) => ask(host, name, '/'), { concurrency: AT_A_TIME });
  return ((await host.microseconds()) - before) / REQUESTS_IN_A_ROUND;
}

const alone = await spawnHost([site, '--config', config, '--data', newFolder()]);
const many = await spawnHost(['--sites', sites, '--data', newFolder()]);
const samples: number[] = [];
let isDone = false;
const sampling = (async () => {
  while (!isDone) samples.push(await many.megabytes().finally(() => setTimeout(SAMPLE_MILLISECONDS)));
})();

await visit(alone, 'alone');
await pMap(names, (name) => visit(many, name), { concurrency: AT_A_TIME });
const rounds: { alone: number; many: number }[] = [];
// The first round only warms the compiler.
for (let round = 0; round <= ROUNDS; round++)
  rounds.push({ alone: await timeWarmPage(alone), many: await timeWarmPage(many) });
rounds.shift();
isDone = true;
await sampling;

const peak = Math.max(...samples);
const ratio = median(rounds.map((round) => round.many / round.alone));
const figuresOf = async (host: HostProcess, which: 'alone' | 'many') => ({
  'MB at the end': await host.megabytes(),
  'µs for a warm page': Math.round(median(rounds.map((round) => round[which]))),
});
console.table({ 'one site': await figuresOf(alone, 'alone'), [`${SITES} sites`]: await figuresOf(many, 'many') });
console.log(
  `${SITES} sites: ${samples[0]} MB at the start, ${peak} MB at the peak, ${ratio.toFixed(2)} times the processor time`,
);
await Promise.all([alone.stop(), many.stop()]);
failOn([
  peak > MOST_MEGABYTES && `${peak} MB is over ${MOST_MEGABYTES}`,
  ratio > LARGEST_RATIO && `a warm page takes over ${LARGEST_RATIO} times as long`,
  webhook.calls.length !== SITES + 1 && `${webhook.calls.length} of ${SITES + 1} enquiries were notified`,
]);
