import type { Browser, Page } from 'playwright-core';
import { InputError } from '../../errors';
import { firstLineOf } from '../browser/launch';
import { emulate, lendTab } from '../browser/tab';
import type { BudgetDevice } from './metrics';
import type { Identify } from './scripts';

/** One page on one device. */
export interface Subject {
  browser: Browser;
  url: string;
  device: BudgetDevice;
  identify: Identify;
  pixelRatio?: number;
}

const MOST_REDIRECTS = 3;

const emulationOf = ({ browser, device, pixelRatio }: Subject) => ({
  ...emulate(device === 'phone' ? 'mobile' : device, browser),
  deviceScaleFactor: pixelRatio,
});

/** Our own host may take minutes to optimise a page, which a visit would take for a hang. The visit reports any failure. */
export async function warmUp(subject: Subject): Promise<void> {
  const headers = { 'User-Agent': emulationOf(subject).userAgent ?? '' };
  let url = new URL(subject.url);
  // Redirects are followed by hand, since one may lead to another site.
  for (let hops = 0; hops < MOST_REDIRECTS && url.origin === new URL(subject.url).origin; hops++) {
    const response = await fetch(url, { method: 'HEAD', headers, redirect: 'manual' }).catch(() => undefined);
    const location = response?.headers.get('location');
    const next = location && URL.parse(location, url);
    if (!next) return;
    url = next;
  }
}

/** Lends `measure` a blank tab with an empty cache. */
export function withTab<T>(subject: Subject, measure: (page: Page) => Promise<T>): Promise<T> {
  const { browser, url, device } = subject;
  return lendTab(browser, emulationOf(subject), measure).catch((error) => {
    throw new InputError(`Cannot measure ${url} on a ${device}: ${firstLineOf(error)}`, { cause: error });
  });
}
