import { html } from 'hono/html';
import type { CalendarView } from '../../../adapters/platform/calendar';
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
    html`data-date="${new Date(day).toISOString().slice(0, 10)}"${day === today && html` aria-current="date"`}`;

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
      const spans = Object.entries(parts)
        .filter(([, text]) => text)
        .map(([part, text], index) => html`${index > 0 && ' '}<span class="event-${part}">${text}</span>`);
      return html`<li class="calendar-event${event.isAllDay && ' all-day'}">${spans}</li>`;
    });
    return items.length > 0 && html`<ul class="day-events">${items}</ul>`;
  }

  function agenda() {
    const dates = format({ weekday: 'long', day: 'numeric', month: 'long' });
    const card = (day: number) =>
      html`<li class="agenda-day" ${dateAttributes(day)}><p class="agenda-date">${dates.format(day)}</p>${eventList(day)}</li>`;
    return html`<ol class="agenda-container">${days.filter((day) => eventsOn(day).length).map(card)}</ol>`;
  }

  function grid() {
    const weekdays = format({ weekday: 'short' });
    const lead = (new Date(span.start).getUTCDay() - weekStart + WEEK) % WEEK;
    const weeks = Array.from({ length: Math.ceil((lead + days.length) / WEEK) }, (_, index) =>
      daysFrom(span.start + (index * WEEK - lead) * DAY, WEEK),
    );
    const card = (day: number) => {
      if (!days.includes(day)) return html`<td class="monthly-day-card other-month"></td>`;
      const number = html`<span class="day-number">${new Date(day).getUTCDate().toLocaleString(locale)}</span>`;
      return html`<td class="monthly-day-card" ${dateAttributes(day)}>${number}${eventList(day)}</td>`;
    };
    const heads = weeks[0]?.map((day) => html`<th class="weekday-name" scope="col">${weekdays.format(day)}</th>`);
    const rows = weeks.map((week) => html`<tr class="week-container">${week.map(card)}</tr>`);
    const name = format({ month: 'long', year: 'numeric' }).format(span.start);
    const parts = html`<thead><tr>${heads}</tr></thead><tbody class="weeks-container">${rows}</tbody>`;
    return html`<table class="month-table" aria-label="${name}">${parts}</table>`;
  }

  const zoneName = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts(span.start + DAY)
    .find(({ type }) => type === 'timeZoneName');
  const note = html`<p class="calendar-time-zone">${zoneName?.value ?? timeZone}</p>`;
  return String(html`<div class="calendar-container">${view === 'Agenda' ? agenda() : grid()}${note}</div>`);
}
