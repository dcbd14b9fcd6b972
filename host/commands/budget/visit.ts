import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { InputError } from '../../errors';
import { firstLineOf } from './browser';
import type { BudgetDevice } from './metrics';
import type { Identify } from './scripts';

/** One page on one device. */
export interface Subject {
  browser: Browser;
  url: string;
  device: BudgetDevice;
  identify: Identify;
}

/** Generous, since it is there only to end a visit to a page that hangs. */
const VISIT_SECONDS = 180;

function emulate(device: BudgetDevice, version: string): BrowserContextOptions {
  const agent = (system: string, kind: string) =>
    `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} ${kind}/537.36`;
  return device === 'desktop'
    ? { viewport: { width: 1280, height: 800 }, userAgent: agent('X11; Linux x86_64', 'Safari') }
    : {
        viewport: { width: 390, height: 844 },
        userAgent: agent('Linux; Android 10; K', 'Mobile Safari'),
        isMobile: true,
        hasTouch: true,
      };
}

/** Lends `measure` a blank tab with an empty cache. */
export async function withTab<T>(subject: Subject, measure: (page: Page) => Promise<T>): Promise<T> {
  const { browser, url, device } = subject;
  const context = await browser.newContext({ ...emulate(device, browser.version()), serviceWorkers: 'block' });
  let timer: NodeJS.Timeout | undefined;
  try {
    const page = await context.newPage();
    const giveUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`it was still busy after ${VISIT_SECONDS} s`)), VISIT_SECONDS * 1000);
    });
    return await Promise.race([measure(page), giveUp]);
  } catch (error) {
    throw new InputError(`Cannot measure ${url} on a ${device}: ${firstLineOf(error)}`, { cause: error });
  } finally {
    clearTimeout(timer);
    await context.close();
  }
}

/** Resolves as soon as the page starts to arrive. An error page would pass every budget, so it is refused. */
export async function navigate(page: Page, url: string): Promise<void> {
  const response = await page.goto(url, { waitUntil: 'commit', timeout: 0 });
  if (!response?.ok()) throw new Error(`the server answered ${response?.status()}`);
  const type = response.headers()['content-type'];
  if (type && !type.includes('html')) throw new Error(`it is ${type}, not a page`);
}
