import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseCalendar } from '../../host/features/calendar/events';
import { DAY, offsetAt, wallClockIn } from '../../host/features/calendar/wall-clock';
import { forAll, textOf, unlessRefused } from './support';

const test = suite('properties of calendars');

const YEAR = { start: Date.UTC(2026, 0), end: Date.UTC(2027, 0) };
const ZONES = ['Europe/London', 'America/St_Johns', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'UTC'];
const zone = fc.constantFrom(...ZONES.map((name) => ({ name, clock: wallClockIn(name) })));
const calendarOf = (lines) => `BEGIN:VCALENDAR\n${lines}END:VCALENDAR\n`;
const eventOf = (lines) => `BEGIN:VEVENT\n${lines}END:VEVENT\n`;
const stamp = (time) => new Date(time).toISOString().replace(/[-:]|\..*/g, '');

test('a wall time leads back to an instant at which the clock shows it', () =>
  forAll(zone, fc.integer({ min: 0, max: 365 * 48 }), ({ clock }, halfHours) => {
    const shown = clock(YEAR.start + halfHours * 1_800_000);
    assert.is(clock(shown - offsetAt(shown, clock)), shown);
  }));

test('a weekly class keeps its hour across changes of the clocks', () =>
  forAll(zone, fc.nat(300), fc.integer({ min: 1, max: 8 }), ({ name, clock }, day, count) => {
    const first = YEAR.start + day * DAY + 19 * 3_600_000;
    const text = calendarOf(eventOf(`DTSTART;TZID=${name}:${stamp(first)}\nRRULE:FREQ=WEEKLY;COUNT=${count}\n`));
    assert.equal(
      parseCalendar(text, assert.unreachable)(YEAR, clock).map(({ start }) => start),
      Array.from({ length: count }, (_, week) => first + week * 7 * DAY),
    );
  }));

test('a broken event costs no other event, unless the whole file is refused with a reason', () => {
  const lines = [
    'DTSTART:20260301T100000Z',
    'DTSTART;VALUE=DATE:20261341',
    'DTSTART;TZID=Nowhere:20260301T100000',
    'DTSTART:soon',
    'DTEND:20250101T000000Z',
    'DURATION:long',
    'RRULE:FREQ=MONTHLY;BYMONTHDAY=31',
    'RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
    'RRULE:FREQ=MONTHLY;INTERVAL=0',
    'RRULE:COUNT=2',
    'EXDATE:x',
    'RDATE;VALUE=PERIOD:20260302T100000Z/PT1H',
    'RECURRENCE-ID:20260301T100000Z',
    'SUMMARY;VALUE=DATE:x',
    'UID;VALUE=DATE:x',
    'no colon',
  ].map((line) => `${line}\n`);
  const sound = eventOf('UID:sound\nSUMMARY:Firing\nDTSTART:20260601T100000Z\n');
  return forAll(textOf(lines, 4), zone, (broken, { clock }) => {
    const calendar = unlessRefused(() => parseCalendar(calendarOf(eventOf(broken) + sound), () => {}));
    const events = calendar?.(YEAR, clock);
    return !events || (events.some(({ title }) => title === 'Firing') && events.every(({ start }) => start > 0));
  });
});

test.run();
