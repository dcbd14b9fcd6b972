import { expect, expectAccessible } from '../support/test';

/** Passes axe, needs no sideways scrolling, and keeps still. The page must have asked for reduced motion. */
export async function expectUsable(page) {
  await expectAccessible(page);
  const { overflow, moving } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    // A short fade is no motion.
    moving: [
      ...document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime > 250),
      ...[...document.querySelectorAll('video')].filter(({ paused }) => !paused),
    ].map(String),
  }));
  expect({ overflow, moving }).toEqual({ overflow: 0, moving: [] });
}

/** Why a sighted visitor could not tell where the focus is, if they could not. */
function describeLostFocus() {
  const focused = document.activeElement;
  // Past the last control, the focus is in the browser's own bars.
  if (focused === document.body) return;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const points = [0.1, 0.5, 0.9].map((share) => [(left + right) / 2, top + (bottom - top) * share]);
  // A control may be drawn by the elements around it, as a file field is.
  const isSeen = points.some((point) => focused.parentElement.contains(document.elementFromPoint(...point)));
  return isSeen ? undefined : `covered or off screen: ${focused.outerHTML.slice(0, 120)}`;
}

const MOST_STOPS = 80;

/** Presses Tab until `control` has the focus, which must be in sight at every stop. */
export async function tabTo(page, control) {
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await control.evaluateAll((found) => found.includes(document.activeElement))) return;
    await page.keyboard.press('Tab');
    if (await page.evaluate(describeLostFocus))
      await expect.poll(() => page.evaluate(describeLostFocus)).toBeUndefined();
  }
  throw new Error(`Tab never reaches ${control}`);
}
