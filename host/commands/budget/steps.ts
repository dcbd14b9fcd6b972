import type { Page } from 'playwright-core';
import { endAnimations } from '../browser/end-animations';
import { holdTimers } from '../browser/held-timers';
import { setPainting } from '../browser/painting';
import { watchActivity } from '../browser/quiet';
import { navigate } from '../browser/tab';
import { countPixels, readScreen, type Screen, waitForMedia } from './first-screen';
import { gateRequests, type Queue } from './request-gate';
import { type Transfer, type Visit, watchTraffic } from './traffic';

/** One thing that was allowed to happen, and the page once it could get no further. */
export interface Step {
  cause: Queue | 'opening' | 'timers';
  arrived: Transfer[];
  /** For scripts that no timer asked for: which round trip fetched them, from 1. */
  round?: number;
  /** Which of the visits it ended in. */
  visit: number;
  screen?: Screen;
}

export interface SteppedLoad {
  steps: Step[];
  visits: Visit[];
  /** Of each picture that was on the first screen, by its address. */
  pixels: Map<string, number>;
  /** False for a page that goes on fetching for ever. */
  hasEnded: boolean;
}

/** What a page fetches on a timer this soon after loading comes before any interaction. */
const DELAYS_COUNTED_MS = 3000;
export const MOST_ROUNDS = 30;

/**
 * Opens the page in steps, until it is idle. Its files are kept waiting until it can get no further, and then all that
 * wait in one queue are let through together. So things happen in the same order on any network and any machine, and
 * the number of rounds of scripts is the number of round trips that a visitor waits for.
 */
export async function loadInSteps(page: Page, url: string): Promise<SteppedLoad> {
  const activity = await watchActivity(page);
  const traffic = watchTraffic(activity);
  const gate = await gateRequests(activity, traffic);
  const timers = await holdTimers(page, { intervals: true });
  await page.addInitScript(setPainting, false);
  const steps: Step[] = [];
  const rounds = { scripts: 0, looks: 0 };

  async function finishStep(cause: Step['cause'], ids: string[] = [], round?: number) {
    await activity.quiet();
    await activity.evaluate(waitForMedia);
    // The end of one may start another, or ask for a file.
    if (await activity.evaluate(endAnimations)) await activity.quiet().then(() => activity.evaluate(endAnimations));
    const screen = await activity.evaluate(readScreen);
    const arrived = ids.flatMap((id) => traffic.find(id) ?? []);
    steps.push({ cause, arrived, round, visit: traffic.visits.length - 1, screen });
  }

  /** On a slow network, a page is drawn before its pictures come. */
  function nextQueue(): Queue | undefined {
    const queues: Queue[] = steps.at(-1)?.screen ? ['looks', 'scripts'] : ['scripts', 'looks'];
    return queues.find((queue) => gate.hasWaiting(queue) && rounds[queue] < MOST_ROUNDS);
  }

  async function emptyQueues(areNumbered: boolean) {
    for (let queue = nextQueue(); queue; queue = nextQueue()) {
      const round = ++rounds[queue];
      await finishStep(queue, await gate.letThrough(queue), areNumbered && queue === 'scripts' ? round : undefined);
    }
  }

  await navigate(page, url);
  await finishStep('opening');
  await emptyQueues(true);
  while (await timers.runUntil(DELAYS_COUNTED_MS)) {
    await finishStep('timers');
    await emptyQueues(false);
  }
  const hasEnded = !gate.hasWaiting('scripts') && !gate.hasWaiting('looks');
  const visits = await traffic.stop();
  await gate.remove();
  const pictures = steps.flatMap(({ screen }) => screen?.painted.flatMap((painted) => painted.url ?? []) ?? []);
  const pixels = new Map(await page.evaluate(countPixels, [...new Set(pictures)]));
  await timers.resume();
  return { steps, visits, pixels, hasEnded };
}
