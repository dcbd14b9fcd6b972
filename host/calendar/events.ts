import ICAL from 'ical.js';
import { InputError } from '../errors';
import { DAY, isTimeZone, offsetAt, type WallClock, wallClockIn } from './wall-clock';

/** Wall times. The end is not included. */
export interface Span {
  start: number;
  end: number;
}

export interface Occurrence extends Span {
  title: string;
  location: string;
  isAllDay: boolean;
}

/** What happens during `span`, as `clock` reads it, in order of starting. */
export type Calendar = (span: Span, clock: WallClock) => Occurrence[];

/** Over fifty years of a daily event. */
const MOST_REPEATS = 20_000;
/** Covers any two zones, and a series that was moved by some days. */
const SLACK = 8 * DAY;

const faceOf = ({ year, month, day, hour, minute }: ICAL.Time) => Date.UTC(year, month - 1, day, hour, minute);

/** Dates, and times without a zone, read the same everywhere. */
const wallTimeOf = (time: ICAL.Time, clock: WallClock) =>
  time.isDate || time.zone === ICAL.Timezone.localTimezone ? faceOf(time) : clock(time.toUnixTime() * 1000);

/** Many feeds name a zone without describing it, and the parser knows none by name. */
function supplyZones(root: ICAL.Component) {
  const described = root.getTimeZoneByID.bind(root);
  const zones = new Map<string, ICAL.Timezone>();
  function fromName(tzid: string) {
    if (!isTimeZone(tzid)) throw new Error(`it uses the time zone "${tzid}" without describing it`);
    const clock = wallClockIn(tzid);
    const utcOffset = (time: ICAL.Time) => offsetAt(faceOf(time), clock) / 1000;
    const zone = Object.assign(new ICAL.Timezone({ tzid }), { utcOffset });
    zones.set(tzid, zone);
    return zone;
  }
  root.getTimeZoneByID = (tzid) => zones.get(tzid) ?? described(tzid) ?? fromName(tzid);
}

function readEvents(text: string): ICAL.Component[] {
  try {
    if (!/^\s*BEGIN:VCALENDAR/i.test(text)) throw new Error('it does not start with BEGIN:VCALENDAR');
    const root = new ICAL.Component(ICAL.parse(text));
    supplyZones(root);
    return root.getAllSubcomponents('vevent');
  } catch (error) {
    throw new InputError(`is not iCalendar: ${(error as Error).message}`);
  }
}

const isShown = ({ component }: ICAL.Event) =>
  component.getFirstPropertyValue('status') !== 'CANCELLED' &&
  !/PRIVATE|CONFIDENTIAL/.test(`${component.getFirstPropertyValue('class')}`);

const changesOneDate = (event: ICAL.Event) => event.isRecurrenceException() && !event.modifiesFuture();

function* datesNear(event: ICAL.Event, span: Span) {
  // A date that was changed stands on its own, since it may have been moved here from far away.
  if (changesOneDate(event) || !(event.isRecurring() || event.isRecurrenceException())) {
    yield { item: event, startDate: event.startDate, endDate: event.endDate };
  }
  if (!event.isRecurring() || event.isRecurrenceException()) return;
  const earliest = span.start - event.duration.toSeconds() * 1000 - SLACK;
  const dates = event.iterator();
  for (let count = 0, date = dates.next(); date && faceOf(date) < span.end + SLACK; date = dates.next()) {
    if (++count > MOST_REPEATS) throw new Error(`it repeats more than ${MOST_REPEATS} times`);
    const details = faceOf(date) >= earliest && event.getOccurrenceDetails(date);
    if (details && !changesOneDate(details.item)) yield details;
  }
}

/** Throws if the text is no calendar. An event that cannot be read is left out, and `warn` hears of it once. */
export function parseCalendar(text: string, warn: (message: string) => void): Calendar {
  const components = new Set(readEvents(text));
  const uidOf = (component: ICAL.Component) => component.getFirstPropertyValue('uid');
  const changes = new Map<unknown, ICAL.Component[]>();
  for (const component of components) {
    const uid = uidOf(component);
    if (component.hasProperty('recurrence-id')) changes.set(uid, [...(changes.get(uid) ?? []), component]);
  }

  function occurrencesOf(component: ICAL.Component, span: Span, clock: WallClock): Occurrence[] {
    if (!component.hasProperty('dtstart')) throw new Error('it has no DTSTART');
    // Left to itself, the parser applies every change in the file to every series.
    const exceptions = (!component.hasProperty('recurrence-id') && changes.get(uidOf(component))) || [];
    return [...datesNear(new ICAL.Event(component, { exceptions }), span)]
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
          warn(`left out "${component.getFirstPropertyValue('summary')}": ${(error as Error).message}`);
          return [];
        }
      })
      .filter((occurrence) => overlaps(occurrence, span))
      .sort((a, b) => a.start - b.start || Number(b.isAllDay) - Number(a.isAllDay));
}

/** An event without length belongs to the span that it starts in. */
export const overlaps = (event: Span, { start, end }: Span) =>
  event.start < end && (event.end > start || event.start >= start);
