import { z } from 'zod';
import { timeZone, webAddress } from './fields';

export const calendarKeys = {
  /** By the id in the page. A calendar that has a file needs no entry. */
  calendars: z
    .record(
      z.string(),
      z.strictObject({
        feed: webAddress.optional(),
        /** Shows times in this zone, and not in each visitor's own. */
        timeZone: timeZone.optional(),
      }),
    )
    .default({}),
};
