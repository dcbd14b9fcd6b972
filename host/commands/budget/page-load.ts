import type { Page } from 'playwright-core';
import { holdTimers } from '../browser/held-timers';
import { watchActivity } from '../browser/quiet';
import { navigate } from '../browser/tab';
import type { Figures } from './metrics';
import { type LoadedScript, sum } from './report';
import { gateScripts } from './script-gate';
import { countedIn, ENTRY_NAME } from './scripts';
import type { Subject } from './visit';

export interface PageLoad {
  scripts: LoadedScript[];
  figures: Figures;
  warnings: string[];
}

/** What a page fetches on a timer this soon after loading comes before any interaction. */
const DELAYS_COUNTED_MS = 3000;
/** Ends the measuring of a page that fetches scripts for ever. */
const MOST_ROUNDS = 30;

const NAMES_LISTED = 3;

const shortList = (names: string[]) =>
  names.slice(0, NAMES_LISTED).join(', ') +
  (names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : '');

function figuresOf(scripts: LoadedScript[]): Figures {
  const bytesOf = (counted: LoadedScript[]) => sum(counted.map(({ gzipBytes }) => gzipBytes));
  return {
    scriptBytes: bytesOf(countedIn('scriptBytes', scripts)),
    runtimeBytes: bytesOf(countedIn('runtimeBytes', scripts)),
    requests: countedIn('requests', scripts).length,
    requestDepth: new Set(countedIn('requestDepth', scripts).flatMap(({ round }) => round ?? [])).size,
  };
}

/**
 * Opens the page, and finds the scripts that it fetches until it is idle. Each is kept waiting until the page can get
 * no further, and then all that wait are let through together. So the number of those rounds is the number of round
 * trips that a visitor waits for, however fast the network or the machine is.
 */
export async function measurePageLoad(page: Page, { url, identify }: Subject): Promise<PageLoad> {
  const activity = await watchActivity(page);
  const gate = await gateScripts(activity);
  const timers = await holdTimers(page);
  let rounds = 0;

  async function fetchInRounds(areNumbered: boolean) {
    await activity.quiet();
    while (gate.hasWaiting() && rounds++ < MOST_ROUNDS) {
      await gate.letThrough(areNumbered ? rounds : undefined);
      await activity.quiet();
    }
  }

  await navigate(page, url);
  await fetchInRounds(true);
  while (await timers.runUntil(DELAYS_COUNTED_MS)) await fetchInRounds(false);
  const fetched = await gate.remove();
  await timers.resume();

  const scripts = fetched.flatMap(({ url, round, gzipBytes }) =>
    gzipBytes ? { ...identify(url), gzipBytes, round } : [],
  );
  const missing = fetched.filter(({ gzipBytes }) => !gzipBytes).map(({ url }) => identify(url).name);
  const warnings = [
    missing.length > 0 && `scripts that did not arrive are not counted: ${shortList([...new Set(missing)])}`,
    rounds > MOST_ROUNDS && `it was still fetching scripts after ${MOST_ROUNDS} rounds`,
    !scripts.some(({ name }) => name === ENTRY_NAME) && 'it does not load porchlight.js',
  ].filter((warning) => warning !== false);
  return { scripts, figures: figuresOf(scripts), warnings };
}
