import type { Page } from 'playwright-core';
import { setPainting } from '../browser/painting';
import { watchActivity } from '../browser/quiet';
import { scrollThrough } from '../browser/scroll-through';
import { navigate } from '../browser/tab';
import { isLongFrame, leastFrameTimes, type ScrollWork } from './frames';
import { findLeakedListeners } from './listeners';
import { exceeds, type Figures, type Limits, METRIC_NAMES } from './metrics';
import { measurePageLoad, type PageLoad } from './page-load';
import { type Culprits, type PageResult, sum } from './report';
import { findTimersAtRest } from './rest';
import { measureScroll } from './scroll';
import { type Subject, withTab } from './visit';

type Findings = Pick<PageResult, 'figures' | 'culprits' | 'warnings' | 'frameTimes'>;

/** A busy machine can add to a figure once. A fault in the page adds to it every time. */
const ATTEMPTS = 3;

const total = (culprits: Culprits) => sum(Object.values(culprits));

async function measurePageLoading(subject: Subject, limits: Limits): Promise<PageLoad> {
  // Phones choose other pictures from a `srcset`.
  const sharp = { ...subject, pixelRatio: subject.device === 'phone' ? 2 : 1 };
  const first = await withTab(sharp, async (page) => ({
    load: await measurePageLoad(page, subject),
    leaks: limits.leakedListeners === null ? undefined : await findLeakedListeners(page, subject.identify),
  }));
  let { load } = first;
  for (let attempt = 1; attempt < ATTEMPTS && exceeds(load.figures.requestDepth, limits.requestDepth); attempt++) {
    const again = await withTab(sharp, (page) => measurePageLoad(page, subject));
    if (exceeds(load.figures.requestDepth, again.figures.requestDepth)) load = again;
  }
  const { leaks } = first;
  return {
    ...load,
    figures: { ...load.figures, leakedListeners: leaks && total(leaks) },
    culprits: { ...load.culprits, leakedListeners: leaks },
  };
}

/** The first scroll is not measured: it mounts the lazy widgets, which may read the layout once. */
async function openAndScroll(page: Page, url: string) {
  const activity = await watchActivity(page);
  await page.addInitScript(setPainting, false);
  await navigate(page, url);
  await activity.settled();
  const distance = await scrollThrough(page);
  await page.evaluate(setPainting, true);
  await activity.settled();
  return { activity, distance };
}

function scrollWithoutRuntime(subject: Subject): Promise<ScrollWork> {
  return withTab(subject, async (page) => {
    await page.route(
      ({ href }) => subject.identify(href).owner === 'runtime',
      (route) =>
        route.request().resourceType() === 'script'
          ? route.fulfill({ contentType: 'text/javascript' })
          : route.fallback(),
    );
    return measureScroll(page, (await openAndScroll(page, subject.url)).distance, subject.identify);
  });
}

/** Takes each figure from the run in which it was least. */
function summariseScrolls(runs: ScrollWork[], bare: ScrollWork): Findings {
  const least = (figure: (run: ScrollWork) => number) => runs.reduce((a, b) => (figure(b) < figure(a) ? b : a));
  const { forcedLayouts } = least((run) => total(run.forcedLayouts));
  const { styleRecalcs, forcedStyleRecalcs } = least((run) => run.styleRecalcs);
  const { callbacks, callbackTimes } = least((run) => total(run.callbacks));
  const frameTimes = leastFrameTimes(runs);
  const perFrame = (count: number) => Math.round((count / frameTimes.length) * 100) / 100;
  return {
    figures: {
      forcedLayouts: total(forcedLayouts),
      styleRecalcsPerFrame: perFrame(styleRecalcs),
      callbacksPerFrame: perFrame(total(callbacks)),
      longFrames: frameTimes.filter((time, frame) => isLongFrame(time, bare.frameTimes[frame])).length,
    },
    culprits: {
      forcedLayouts,
      styleRecalcsPerFrame: forcedStyleRecalcs,
      callbacksPerFrame: callbacks,
      longFrames: callbackTimes,
    },
    frameTimes: { withRuntime: frameTimes, withoutRuntime: bare.frameTimes },
    warnings: [],
  };
}

async function measureScrolling(subject: Subject, limits: Limits): Promise<Findings> {
  const isOver = (figures: Figures) => METRIC_NAMES.some((metric) => exceeds(figures[metric], limits[metric]));
  const bare = await scrollWithoutRuntime(subject);
  return withTab(subject, async (page) => {
    const { activity, distance } = await openAndScroll(page, subject.url);
    const runs: ScrollWork[] = [];
    let scroll: Findings = { figures: {}, culprits: {}, warnings: ['it does not scroll, so no scroll was measured'] };
    while (distance && (!runs.length || (runs.length < ATTEMPTS && isOver(scroll.figures)))) {
      runs.push(await measureScroll(page, distance, subject.identify));
      scroll = summariseScrolls(runs, bare);
    }
    await page.evaluate(setPainting, false);
    const timers = await findTimersAtRest(page, activity, subject.identify);
    scroll.figures.timersAtRest = total(timers);
    scroll.culprits.timersAtRest = timers;
    return scroll;
  });
}

/** `limits` only say which figures are worth the time to measure, or to measure again. */
export async function measurePage(subject: Subject, limits: Limits, isScrolled: boolean): Promise<PageLoad> {
  const loading = await measurePageLoading(subject, limits);
  if (!isScrolled) return loading;
  const scrolling = await measureScrolling(subject, limits);
  return {
    ...loading,
    figures: { ...loading.figures, ...scrolling.figures },
    culprits: { ...loading.culprits, ...scrolling.culprits },
    frameTimes: scrolling.frameTimes,
    warnings: [...loading.warnings, ...scrolling.warnings],
  };
}
