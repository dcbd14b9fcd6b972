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
}

/** Lends `measure` a blank tab with an empty cache. */
export const withTab = <T>({ browser, url, device }: Subject, measure: (page: Page) => Promise<T>): Promise<T> =>
  lendTab(browser, emulate(device === 'phone' ? 'mobile' : device, browser), measure).catch((error) => {
    throw new InputError(`Cannot measure ${url} on a ${device}: ${firstLineOf(error)}`, { cause: error });
  });
