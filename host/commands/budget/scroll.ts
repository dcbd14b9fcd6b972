import type { Page } from 'playwright-core';
import { FRAME_MARK, readScrollWork, type ScrollWork } from './frames';
import type { Identify } from './scripts';
import { trace } from './trace';

const FRAMES = 40;

/** Runs in the page. A header that is still growing back would be counted against the scroll that follows. */
async function returnToTop() {
  scrollTo({ top: 0, behavior: 'instant' });
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const transitions = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
  const finished = Promise.allSettled(transitions.map((transition) => transition.finished));
  await Promise.race([finished, new Promise((done) => setTimeout(done, 1000))]);
}

/** Runs in the page. Each step is taken between frames, where it can neither force a layout nor hide a forced one. */
function scrollByFrames({ frames, distance, mark }: { frames: number; distance: number; mark: string }) {
  return new Promise<void>((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = function budgetProbeStep({ data: step }) {
      if (step > frames) done();
      else scrollTo({ top: (distance * step) / frames, behavior: 'instant' });
    };
    let frame = 0;
    requestAnimationFrame(function budgetProbeFrame() {
      console.timeStamp(mark);
      port2.postMessage(++frame);
      if (frame <= frames) requestAnimationFrame(budgetProbeFrame);
    });
  });
}

/** Scrolls from the top by `distance`, one step a frame, so that every run does the same work in the same frames. */
export async function measureScroll(page: Page, distance: number, identify: Identify): Promise<ScrollWork> {
  await page.evaluate(returnToTop);
  const events = await trace(page, () => page.evaluate(scrollByFrames, { frames: FRAMES, distance, mark: FRAME_MARK }));
  const work = readScrollWork(events, identify);
  if (work.frameTimes.length !== FRAMES) throw new Error(`the trace has ${work.frameTimes.length} of ${FRAMES} frames`);
  return work;
}
