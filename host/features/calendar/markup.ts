import type { CalendarView } from '../../../adapters/platform/calendar';
import { escapeText } from '../../../adapters/platform/safe-markup';
import { type Calendar, type Occurrence, overlaps } from './events';
import { DAY, startOfDay, wallClockIn } from './wall-clock';

const WEEK = 7;

export interface MonthOptions {
  year: number;
  /** From 0. It may run over into other years. */
  month: number;
  view: CalendarView;
  /** 0 is Sunday. */
  weekStart: number;
  locale: string;
  timeZone: string;
  /** Left out, the locale decides. */
  hourCycle?: 'h12' | 'h23';
}

const daysFrom = (first: number, length: number) => Array.from({ length }, (_, index) => first + index * DAY);
const tag = (name: string, className: string, content: string, attributes = '') =>
  `<${name} class="${className}"${attributes}>${content}</${name}>`;

/** The markup holds no words of ours, so `Intl` is all the translation that it needs. */
export function drawMonth(calendar: Calendar, options: MonthOptions, now = Date.now()): string {
  const { year, month, view, weekStart, locale, timeZone, hourCycle } = options;
  const clock = wallClockIn(timeZone);
  const span = { start: Date.UTC(year, month), end: Date.UTC(year, month + 1) };
  const days = daysFrom(span.start, (span.end - span.start) / DAY);
  const events = calendar(span, clock);
  const today = startOfDay(clock(now));

  const format = (parts: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...parts, timeZone: 'UTC', calendar: 'gregory' });
  const times = format({ timeStyle: 'short', hourCycle });
  const eventsOn = (day: number) => events.filter((event) => overlaps(event, { start: day, end: day + DAY }));
  const dateAttributes = (day: number) =>
    ` data-date="${new Date(day).toISOString().slice(0, 10)}"${day === today ? ' aria-current="date"' : ''}`;

  function hoursOn(day: number, { start, end, isAllDay }: Occurrence) {
    if (isAllDay) return '';
    const endsToday = end <= day + DAY;
    if (start < day) return endsToday ? `– ${times.format(end)}` : '';
    if (view === 'Monthly' || end <= start) return times.format(start);
    return `${times.format(start)} –${endsToday ? ` ${times.format(end)}` : ''}`;
  }

  function eventList(day: number) {
    const items = eventsOn(day).map((event) => {
      const parts = { time: hoursOn(day, event), title: event.title, location: view === 'Agenda' && event.location };
      const spans = Object.entries(parts).flatMap(([part, text]) =>
        text ? tag('span', `event-${part}`, escapeText(text)) : [],
      );
      return tag('li', `calendar-event${event.isAllDay ? ' all-day' : ''}`, spans.join(' '));
    });
    return items.length ? tag('ul', 'day-events', items.join('')) : '';
  }

  function agenda() {
    const dates = format({ weekday: 'long', day: 'numeric', month: 'long' });
    const cards = days
      .filter((day) => eventsOn(day).length)
      .map((day) =>
        tag('li', 'agenda-day', tag('p', 'agenda-date', dates.format(day)) + eventList(day), dateAttributes(day)),
      );
    return tag('ol', 'agenda-container', cards.join(''));
  }

  function grid() {
    const weekdays = format({ weekday: 'short' });
    const lead = (new Date(span.start).getUTCDay() - weekStart + WEEK) % WEEK;
    const weeks = Array.from({ length: Math.ceil((lead + days.length) / WEEK) }, (_, index) =>
      daysFrom(span.start + (index * WEEK - lead) * DAY, WEEK),
    );
    const card = (day: number) => {
      if (!days.includes(day)) return tag('td', 'monthly-day-card other-month', '');
      const number = tag('span', 'day-number', new Date(day).getUTCDate().toLocaleString(locale));
      return tag('td', 'monthly-day-card', number + eventList(day), dateAttributes(day));
    };
    const heads = weeks[0]?.map((day) => tag('th', 'weekday-name', weekdays.format(day), ' scope="col"')).join('');
    const rows = weeks.map((week) => tag('tr', 'week-container', week.map(card).join(''))).join('');
    const name = ` aria-label="${escapeText(format({ month: 'long', year: 'numeric' }).format(span.start))}"`;
    return tag(
      'table',
      'month-table',
      `<thead><tr>${heads}</tr></thead>${tag('tbody', 'weeks-container', rows)}`,
      name,
    );
  }

  const zoneName = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts(span.start + DAY)
    .find(({ type }) => type === 'timeZoneName');
  const note = tag('p', 'calendar-time-zone', escapeText(zoneName?.value ?? timeZone));
  return tag('div', 'calendar-container', (view === 'Agenda' ? agenda() : grid()) + note);
}
