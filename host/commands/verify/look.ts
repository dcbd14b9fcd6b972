// One visit: the page scrolled through and at rest, then with its menu open, then with a popup open.
import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Device } from '../../../core/types';
import { widgets } from '../../../generated/catalog';
import { rootUrl } from '../../site/urls';
import { endAnimations } from '../browser/end-animations';
import { holdTimers } from '../browser/held-timers';
import { setPainting } from '../browser/painting';
import { type PageWindow, watchActivity } from '../browser/quiet';
import { scrollThrough } from '../browser/scroll-through';
import { emulate, lendTab, navigate } from '../browser/tab';
import { bytesByKind } from './bytes';
import { type Box, type Reading, readElements } from './read-elements';
import type { Bytes, Side, State } from './result';
import { type ComparingServer, SIDE_HEADER } from './server';
import { fetchWaiting, removeChance } from './stillness';

export interface Snapshot extends Reading {
  /** A PNG of `area`. */
  picture: Buffer;
  area: Box;
}

export interface Look {
  states: Partial<Record<State, Snapshot>>;
  bytes: Bytes;
  /** The messages of what its scripts threw. */
  errors: string[];
  /** Why there are no states. */
  failure?: string;
}

export interface Viewer {
  browser: Browser;
  server: ComparingServer;
  /** Hears of every file that a page asks for, found or not. */
  onRequest(sitePath: string): void;
}

/** Animated pictures stay on their first frame. */
export const BROWSER_FLAGS = ['--blink-settings=imageAnimationPolicy=2'];
/** How far the page's own clock goes at each stage. It is shorter than a slide is shown for. */
const STAGE_MS = 700;
const MOST_ROUNDS = 4;
/** A wider page is pictured at half its size. */
const WIDEST_AT_FULL_SIZE = 500;
const TALLEST_PICTURE = 30_000;

const controlsOf = (...names: string[]) =>
  widgets.flatMap(({ name, controls }) => (names.includes(name) && controls) || []).join();
const MENU_BUTTONS = controlsOf('drawer', 'sidebar', 'slide-nav');

/** Runs in the page. Presses the first of these that is shown, or opens the first of a page's popups. */
function press({ selector, isPopup }: { selector: string; isPopup?: boolean }): boolean {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const control =
    all.find((each) => each.checkVisibility({ visibilityProperty: true })) ?? (isPopup ? all[0] : undefined);
  const { porchlight, popups } = window as PageWindow & { popups?: { name: string }[] };
  const name = isPopup && popups?.[0]?.name;
  if (control) control.click();
  else if (name) porchlight?.open('popup', { name }).catch(() => {});
  return !!(control || name);
}

/** Runs in the page. The middle of the first of these that the pointer can reach. */
function findReachable(selector: string) {
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : [];
  })[0];
}

/** Runs in the page. A published page has an empty `#dmPopup` of its own, which is laid out and clear. */
const showsDialog = () => !!document.querySelector('#dmPopup.dmPopup--visible');

/** A menu with no button opens a sub-menu under the pointer. */
async function openMenu(page: Page): Promise<boolean> {
  if (await page.evaluate(press, { selector: MENU_BUTTONS })) return true;
  const point = await page.evaluate(findReachable, controlsOf('sub-menu'));
  if (point) await page.mouse.move(point.x, point.y);
  return !!point;
}

async function takeSnapshot(page: Page, session: CDPSession, isWhole: boolean): Promise<Snapshot> {
  await page.evaluate(setPainting, true);
  const reading = await readElements(page);
  const area: Box = isWhole
    ? [0, 0, reading.screen[2], Math.min(Math.max(reading.height, reading.screen[3]), TALLEST_PICTURE)]
    : reading.screen;
  const [x, y, width, height] = area;
  const { data } = await session.send('Page.captureScreenshot', {
    clip: { x, y, width, height, scale: width > WIDEST_AT_FULL_SIZE ? 0.5 : 1 },
    captureBeyondViewport: isWhole,
    optimizeForSpeed: true,
  });
  await page.evaluate(setPainting, false);
  return { ...reading, area, picture: Buffer.from(data, 'base64') };
}

export function lookAt(
  { browser, server, onRequest }: Viewer,
  path: string,
  device: Device,
  side: Side,
): Promise<Look> {
  const options = {
    ...emulate(device, browser),
    // Phones choose other pictures from a `srcset`.
    deviceScaleFactor: device === 'mobile' ? 2 : 1,
    reducedMotion: 'reduce' as const,
    extraHTTPHeaders: { [SIDE_HEADER]: side },
  };
  return lendTab(browser, options, async (page) => {
    const timers = await holdTimers(page);
    await page.addInitScript(removeChance);
    await page.addInitScript(setPainting, false);
    const { session, settled } = await watchActivity(page);
    const errors = new Set<string>();
    page.on('pageerror', ({ message }) => errors.add(message));
    const requested = new Set<string>();
    session.on('Network.requestWillBeSent', ({ request }) => {
      const sitePath = server.pathOf(request.url);
      if (!sitePath) return;
      requested.add(sitePath);
      onRequest(sitePath);
    });

    let clock = 0;
    async function rest() {
      clock += STAGE_MS;
      for (let round = 0; round < MOST_ROUNDS; round++) {
        await settled();
        const changes = await Promise.all([
          timers.runUntil(clock),
          page.evaluate(endAnimations),
          page.evaluate(fetchWaiting),
        ]);
        if (!changes.includes(true)) return;
      }
    }

    await navigate(page, new URL(rootUrl(path), server.url).href);
    await settled();
    const files = await Promise.all([...requested].map((sitePath) => server.find(sitePath, side)));
    const bytes = await bytesByKind(files.filter((file) => !!file));

    // A widget that one pass has started may wait to be seen before it fetches its pictures.
    for (let pass = 0, known = 0; pass < MOST_ROUNDS && (pass < 2 || requested.size > known); pass++) {
      known = requested.size;
      if (!(await scrollThrough(page))) break;
      await settled();
      await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
    }
    await rest();
    const states: Look['states'] = { page: await takeSnapshot(page, session, true) };
    if (await openMenu(page)) {
      await rest();
      states.menu = await takeSnapshot(page, session, false);
      await page.keyboard.press('Escape');
    }
    if (await page.evaluate(press, { selector: controlsOf('popup-link'), isPopup: true })) {
      await rest();
      if (await page.evaluate(showsDialog)) states.popup = await takeSnapshot(page, session, false);
    }
    return { states, bytes, errors: [...errors] };
  });
}
