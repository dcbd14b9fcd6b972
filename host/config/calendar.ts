import { z } from 'zod';
import { isTimeZone } from '../features/calendar/wall-clock';
import { webAddress } from './forms';

export const calendarKeys = {
  /** By the id in the page. A calendar that has a file needs no entry. */
  calendars: z
    .record(
      z.string(),
      z.strictObject({
        feed: webAddress.optional(),
        /** Shows times in this zone, and not in each visitor's own. */
        timeZone: z.string().refine(isTimeZone, 'expected a time zone such as Europe/London').optional(),
      }),
    )
    .default({}),
};
