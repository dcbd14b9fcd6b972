import { Hono } from 'hono';
import { z } from 'zod';
import { commandPath } from '../../../adapters/platform/blog';
import { CALENDAR_COMMAND, type CalendarReply } from '../../../adapters/platform/calendar';
import { timeZone } from '../../config/fields';
import { InputError } from '../../errors';
import { readCommand } from '../../server/body';
import { clientAddress } from '../../server/client-address';
import { createRateLimit } from '../../server/rate-limit';
import { Refusal, refuseAsJson } from '../../server/refusal';
import { checked } from '../../server/validation';
import type { OpenedSite } from '../../site/site';
import { drawMonth } from './markup';
import { createCalendarFinder } from './sources';
import { wallClockIn } from './wall-clock';

const MONTHS_PER_MINUTE = 120;
const FURTHEST_MONTH = 120;
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

function isLocale(tag: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

// A visitor cannot mend their browser's zone or a page's attributes, so those fall back instead of failing.
const commandSchema = z.object({
  'data-public-calendar-id': z.string().transform((id) => Buffer.from(id, 'base64').toString()),
  'data-navigation-months': z.coerce.number().int().min(-FURTHEST_MONTH).max(FURTHEST_MONTH).default(0),
  'data-week-start-on': z.string().catch(''),
  'data-time-format': z.string().catch(''),
  'data-calendar-view': z.enum(['Monthly', 'Agenda']).catch('Monthly'),
  timezone: timeZone.catch('UTC'),
  locale: z.string().refine(isLocale).catch('en'),
});

function hourCycleOf(format: string) {
  if (/24|HH/.test(format)) return 'h23';
  return /12|am|h:/i.test(format) ? 'h12' : undefined;
}

export function calendarRoutes(site: OpenedSite): Hono {
  const { calendars, trustedProxies } = site.config;
  const findCalendar = createCalendarFinder(site);
  const limit = createRateLimit(MONTHS_PER_MINUTE);

  return new Hono().onError(refuseAsJson).post(commandPath(':site'), async (context, next) => {
    const body = await readCommand(context);
    if (body.commandID !== CALENDAR_COMMAND) return next();
    limit(clientAddress(context, trustedProxies));
    const command = checked(commandSchema, body);
    const id = command['data-public-calendar-id'];
    const calendar = await findCalendar(id).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      console.error(`porchlight: ${error.message}`);
      throw new Refusal(502, 'The calendar cannot be read; the host’s log says why');
    });
    if (!calendar) throw new Refusal(404, `There is no _data/calendars/${id}.ics, and no feed for it in calendars`);

    const today = new Date(wallClockIn(command.timezone)(Date.now()));
    const googleCalendarMarkup = drawMonth(calendar, {
      year: today.getUTCFullYear(),
      month: today.getUTCMonth() + command['data-navigation-months'],
      view: command['data-calendar-view'],
      weekStart: Math.max(0, WEEKDAYS.indexOf(command['data-week-start-on'].slice(0, 3).toLowerCase())),
      locale: command.locale,
      timeZone: calendars[id]?.timeZone ?? command.timezone,
      hourCycle: hourCycleOf(command['data-time-format']),
    });
    return context.json({ googleCalendarMarkup } satisfies CalendarReply);
  });
}
