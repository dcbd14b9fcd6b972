import ICAL from 'ical.js';
import { readEvents } from './read-events';
import { readSeries } from './series';
import { DAY, faceOf, type Span, type WallClock } from './wall-clock';

export interface Occurrence extends Span {
  title: string;
  location: string;
  isAllDay: boolean;
}

/** What happens during `span`, as `clock` reads it, in order of starting. */
export type Calendar = (span: Span, clock: WallClock) => Occurrence[];

/** Covers any two zones, and a series that was moved by some days. */
const SLACK = 8 * DAY;

/** Dates, and times without a zone, read the same everywhere. */
const wallTimeOf = (time: ICAL.Time, clock: WallClock) =>
  time.isDate || time.zone === ICAL.Timezone.localTimezone ? faceOf(time) : clock(time.toUnixTime() * 1000);

/** Unlike the parser's own reading of a value, this cannot throw. */
const writtenValue = (component: ICAL.Component, name: string): unknown => component.getFirstProperty(name)?.jCal[3];

const isShown = ({ component }: ICAL.Event) =>
  !/CANCELLED/i.test(`${component.getFirstPropertyValue('status')}`) &&
  !/PRIVATE|CONFIDENTIAL/i.test(`${component.getFirstPropertyValue('class')}`);

const changesLaterDates = (change: ICAL.Component) =>
  /THISANDFUTURE/i.test(`${change.getFirstProperty('recurrence-id')?.getParameter('range')}`);

function datesChangedBy(change: ICAL.Component): ICAL.Time[] {
  try {
    return changesLaterDates(change) ? [] : [change.getFirstPropertyValue('recurrence-id') as ICAL.Time];
  } catch {
    // The change is reported in its own turn, and must not take its series with it.
    return [];
  }
}

type Dated = Pick<ReturnType<ICAL.Event['getOccurrenceDetails']>, 'item' | 'startDate' | 'endDate'>;

/** Makes the function that gives an event's dates in and around a span. */
function followEvent(
  component: ICAL.Component,
  changes: ICAL.Component[],
  warn: (message: string) => void,
): (span: Span) => Dated[] {
  // Left to itself, the parser applies every change in the file to every series.
  const event = new ICAL.Event(component, { exceptions: changes.filter(changesLaterDates) });
  const own = { item: event, startDate: event.startDate, endDate: event.endDate };
  // A date that was changed stands on its own, since it may have been moved here from far away.
  if (event.isRecurrenceException()) return () => (event.recurrenceId && !changesLaterDates(component) ? [own] : []);
  if (!event.isRecurring()) return () => [own];

  const series = readSeries(event, changes.flatMap(datesChangedBy), warn);
  const length = event.duration.toSeconds() * 1000;
  const detailsOf = (date: ICAL.Time | ICAL.Period): Dated =>
    date instanceof ICAL.Period
      ? { item: event, startDate: date.start, endDate: date.getEnd() }
      : event.getOccurrenceDetails(date);
  return ({ start, end }) => series({ start: start - length - SLACK, end: end + SLACK }).map(detailsOf);
}

/** Throws if the text is no calendar. An event that cannot be read is left out, and `warn` hears of it once. */
export function parseCalendar(text: string, warn: (message: string) => void): Calendar {
  const components = new Set(readEvents(text, warn));
  const uidOf = (component: ICAL.Component) => writtenValue(component, 'uid');
  const changes = new Map<unknown, ICAL.Component[]>();
  for (const component of components) {
    const uid = uidOf(component);
    if (component.hasProperty('recurrence-id')) changes.set(uid, [...(changes.get(uid) ?? []), component]);
  }

  const titleOf = (component: ICAL.Component) => `"${writtenValue(component, 'summary')}"`;
  const followed = new Map<ICAL.Component, ReturnType<typeof followEvent>>();

  function follow(component: ICAL.Component) {
    if (!component.hasProperty('dtstart')) throw new Error('it has no DTSTART');
    const own = (!component.hasProperty('recurrence-id') && changes.get(uidOf(component))) || [];
    const datesNear = followEvent(component, own, (cause) => warn(`cut ${titleOf(component)} short: ${cause}`));
    followed.set(component, datesNear);
    return datesNear;
  }

  function occurrencesOf(component: ICAL.Component, span: Span, clock: WallClock): Occurrence[] {
    const datesNear = followed.get(component) ?? follow(component);
    return datesNear(span)
      .filter(({ item }) => isShown(item))
      .map(({ item, startDate, endDate }) => ({
        title: item.summary ?? '',
        location: item.location ?? '',
        isAllDay: startDate.isDate,
        start: wallTimeOf(startDate, clock),
        end: wallTimeOf(endDate, clock),
      }));
  }

  return (span, clock) =>
    [...components]
      .flatMap((component) => {
        try {
          return occurrencesOf(component, span, clock);
        } catch (error) {
          components.delete(component);
          warn(`left out ${titleOf(component)}: ${(error as Error).message}`);
          return [];
        }
      })
      .filter((occurrence) => overlaps(occurrence, span))
      .sort((a, b) => a.start - b.start || Number(b.isAllDay) - Number(a.isAllDay));
}

/** An event without length belongs to the span that it starts in. */
export const overlaps = (event: Span, { start, end }: Span) =>
  event.start < end && (event.end > start || event.start >= start);
