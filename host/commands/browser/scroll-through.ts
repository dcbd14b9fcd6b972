import type { Page } from 'playwright-core';

/** Ends the first scroll of a page that grows as it is scrolled. */
const MOST_SCREENS = 60;

/** Runs in the page. */
async function scrollByScreens(mostScreens: number) {
  const twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (let screen = 0, before = -1; screen < mostScreens && scrollY > before; screen++) {
    before = scrollY;
    scrollBy({ top: innerHeight * 0.9, behavior: 'instant' });
    await twoFrames();
  }
  return scrollY;
}

/** Shows each screen once, which starts the lazy widgets. Resolves with the pixels gone down. */
export const scrollThrough = (page: Page): Promise<number> => page.evaluate(scrollByScreens, MOST_SCREENS);
