import type { CDPSession, Page } from 'playwright-core';
import type { Activity } from '../browser/quiet';
import { type Culprits, tally } from './report';
import { describeCode, type Identify } from './scripts';
import { isInside, isProbe, named, trace } from './trace';

/** Long enough for whatever runs once, such as a delayed notice or a last report. */
const GRACE_MS = 60_000;
const WATCH_MS = 30_000;
const FRAMES_WATCHED = 3;

/** Runs in the page. A slideshow or a countdown that can be seen has every right to tick. */
function scrollPastEverything() {
  const blank = document.createElement('div');
  const { scrollHeight } = document.documentElement;
  blank.style.cssText = `position:absolute;top:${scrollHeight}px;width:1px;height:400vh`;
  document.documentElement.append(blank);
  scrollTo({ top: scrollHeight + innerHeight * 3, behavior: 'instant' });
}

/** Runs in the page. */
function waitForFrames(frames: number) {
  return new Promise<void>((done) => {
    requestAnimationFrame(function budgetProbeFrame() {
      if (frames--) requestAnimationFrame(budgetProbeFrame);
      else done();
    });
  });
}

/** Lets time pass on the page's own clock, which jumps from each timer to the next. */
async function skipTime(session: CDPSession, budget: number) {
  await Promise.all([
    new Promise((expired) => session.once('Emulation.virtualTimeBudgetExpired', expired)),
    session.send('Emulation.setVirtualTimePolicy', {
      policy: 'advance',
      budget,
      maxVirtualTimeTaskStarvationCount: 100,
    }),
  ]);
}

/** The timer, frame and idle callbacks of a page with nothing in sight. Its clock is left stopped, so do this last. */
export async function findTimersAtRest(page: Page, activity: Activity, identify: Identify): Promise<Culprits> {
  await page.evaluate(scrollPastEverything);
  await activity.settled();
  const { session } = activity;
  await skipTime(session, GRACE_MS);
  const events = await trace(page, async () => {
    await page.evaluate(waitForFrames, FRAMES_WATCHED);
    await skipTime(session, WATCH_MS);
  });
  const wakeUps = named(events, 'TimerFire', 'FireAnimationFrame', 'FireIdleCallback');
  const calls = named(events, 'FunctionCall').filter((call) => !isProbe(call.args?.data) && isInside(call, wakeUps));
  return tally(calls.map(({ args }) => describeCode(args?.data ?? {}, identify)));
}
