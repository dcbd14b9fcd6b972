import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Device } from '../../../core/types';

/** Generous, since it is there only to end a visit to a page that hangs. */
const VISIT_SECONDS = 180;

export const SCREENS: Record<Device, { width: number; height: number }> = {
  mobile: { width: 390, height: 844 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1280, height: 800 },
};

export function emulate(device: Device, browser: Browser): BrowserContextOptions {
  const isHeld = device !== 'desktop';
  const system = isHeld ? 'Linux; Android 10; K' : 'X11; Linux x86_64';
  const kind = device === 'mobile' ? 'Mobile Safari' : 'Safari';
  return {
    viewport: SCREENS[device],
    userAgent: `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${browser.version()} ${kind}/537.36`,
    isMobile: isHeld,
    hasTouch: isHeld,
  };
}

/** Lends `work` a blank tab with an empty cache. */
export async function lendTab<T>(
  browser: Browser,
  options: BrowserContextOptions,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ ...options, serviceWorkers: 'block' });
  let timer: NodeJS.Timeout | undefined;
  try {
    const page = await context.newPage();
    const giveUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`it was still busy after ${VISIT_SECONDS} s`)), VISIT_SECONDS * 1000);
    });
    return await Promise.race([work(page), giveUp]);
  } finally {
    clearTimeout(timer);
    await context.close();
  }
}

/** Resolves as soon as the page starts to arrive. An error page would pass every check, so it is refused. */
export async function navigate(page: Page, url: string): Promise<void> {
  const response = await page.goto(url, { waitUntil: 'commit', timeout: 0 });
  if (!response?.ok()) throw new Error(`the server answered ${response?.status()}`);
  const type = response.headers()['content-type'];
  if (type && !type.includes('html')) throw new Error(`it is ${type}, not a page`);
}
