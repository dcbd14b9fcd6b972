import { z } from 'zod';
import { isEmailAddress } from '../../adapters/platform/forms';

export function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

export const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
export const emailAddress = z.string().refine(isEmailAddress, 'expected an email address');
export const timeZone = z.string().refine(isTimeZone, 'expected a time zone such as Europe/London');
