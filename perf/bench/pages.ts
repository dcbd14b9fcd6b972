// What upgrading pages costs a running host: the wait of a send meanwhile, its memory, and what it keeps.
// A site's folder, given after the name, takes the place of the 69 made-up pages.

import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { contactFormPath, NO_SCRIPT_PATH } from '../../adapters/platform/forms';
import { LIMITS } from '../../host/site/limits';
import { type HostProcess, spawnHost } from '../host-process';
import { newFolder, newJsonFile } from '../scratch';

const LONGEST_SEND_MILLISECONDS = 1000;
const USUAL_PAGE_BYTES = 210_000;
const COLD_PAGES = 69;
const KEPT_PAGES = 210;
const SAMPLE_MILLISECONDS = 100;

const config = newJsonFile({ inbox: { sendsPerMinute: 10_000 } });

function pageOf(bytes: number, title: string): string {
  const opening = `<!doctype html><html><head><meta charset="utf-8"><title>${title}</title></head><body>`;
  const closing = '<script>window.rtCommonProps = {};</script></body></html>';
  const row = `<div class="dmRespRow"><div class="dmRespCol"><p>A <b>row</b> of text</p><a href="next.html">Next</a></div></div>\n`;
  const room = bytes - opening.length - closing.length;
  return opening + row.repeat(Math.floor(room / row.length)).padEnd(room) + closing;
}

/** Files of one size and time are the same to the host, whatever their titles. */
function writePages(site: string, count: number, bytes: number, title = 'old'): string {
  for (let index = 0; index < count; index++) {
    const file = path.join(site, `${index}.html`);
    writeFileSync(file, pageOf(bytes, `${title} ${index}`));
    utimesSync(file, 1, 1);
  }
  return site;
}

async function withHost<Result>(site: string, use: (host: HostProcess) => Promise<Result>): Promise<Result> {
  const host = await spawnHost([site, '--data', newFolder(), '--config', config]);
  return use(host).finally(host.stop);
}

async function answerTo(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}

function askForPages(url: string, site: string): Promise<string[]> {
  const pages = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.html'));
  const headers = { 'Accept-Encoding': 'br' };
  return Promise.all(pages.map((name) => answerTo(`${url}/${encodeURI(name)}`, { headers })));
}

/** Asks for all of a site's pages at once, and sends forms until they have come: with scripts and without, in turn. */
const measureCold = (site: string) =>
  withHost(site, async ({ url, megabytes }) => {
    const start = performance.now();
    let seconds = 0;
    const pages = askForPages(url, site).finally(() => (seconds = (performance.now() - start) / 1000));
    async function sample(measure: (count: number) => Promise<number>) {
      const samples: number[] = [];
      while (!seconds) samples.push(await measure(samples.length).finally(() => setTimeout(SAMPLE_MILLISECONDS)));
      return samples;
    }
    async function timeSend(count: number) {
      const sent = performance.now();
      const body = new URLSearchParams({ 'dmform-0': `${count}` });
      await answerTo(url + (count % 2 ? NO_SCRIPT_PATH : contactFormPath('pages')), { method: 'POST', body });
      return performance.now() - sent;
    }
    const [{ length }, sends, memory] = await Promise.all([pages, sample(timeSend), sample(megabytes)]);
    return {
      pages: length,
      seconds: Number(seconds.toFixed(1)),
      'peak MB': Math.max(...memory),
      sends: sends.length,
      'first send, ms': Math.round(sends[0] ?? 0),
      'slowest send, ms': Math.round(Math.max(...sends)),
    };
  });

/** The pages are changed behind the host's back, so one that still has its old title has come from memory. */
const countHits = (site: string) =>
  withHost(site, async ({ url }) => {
    await askForPages(url, site);
    writePages(site, KEPT_PAGES, USUAL_PAGE_BYTES, 'new');
    return (await askForPages(url, site)).filter((page) => page.includes('<title>old')).length;
  });

const results = {
  'the largest page': await measureCold(writePages(newFolder(), 1, LIMITS.pageBytes)),
  'a cold site': await measureCold(process.argv[2] ?? writePages(newFolder(), COLD_PAGES, USUAL_PAGE_BYTES)),
};
console.table(results);
const hits = await countHits(writePages(newFolder(), KEPT_PAGES, USUAL_PAGE_BYTES));
console.log(`${hits} of ${KEPT_PAGES} pages came from memory the second time`);

const isSlow = Object.values(results).some((result) => result['slowest send, ms'] > LONGEST_SEND_MILLISECONDS);
if (isSlow || hits < KEPT_PAGES) process.exitCode = 1;
