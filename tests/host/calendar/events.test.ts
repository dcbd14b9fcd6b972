import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseCalendar } from '../../../host/features/calendar/events';
import { drawMonth } from '../../../host/features/calendar/markup';
import { wallClockIn } from '../../../host/features/calendar/wall-clock';

const test = suite('calendar events');
const MARCH = { start: Date.UTC(2027, 2), end: Date.UTC(2027, 3) };

const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\n');
const read = (parts, warn = assert.unreachable) =>
  parseCalendar(['BEGIN:VCALENDAR', ...parts, 'END:VCALENDAR'].join('\n'), warn);
const inMarch = (calendar, zone) =>
  calendar(MARCH, wallClockIn(zone)).map(
    ({ start, title }) => `${new Date(start).toISOString().slice(8, 16)} ${title}`,
  );
const london = (name, time) => `${name};TZID=Europe/London:${time}00`;
const weekly = (uid, ...lines) =>
  event(
    `UID:${uid}`,
    `SUMMARY:${uid}`,
    london('DTSTART', '20260106T1830'),
    'DURATION:PT2H',
    'RRULE:FREQ=WEEKLY',
    ...lines,
  );

test('a series keeps its local time while two zones change their clocks on different days', () => {
  const times = ['02T13:30', '09T13:30', '16T14:30', '23T14:30', '30T13:30'];
  assert.equal(
    inMarch(read([weekly('a')]), 'America/New_York'),
    times.map((time) => `${time} a`),
  );
});

test('dates that are left out, moved or cancelled change their own series alone', () => {
  const calendar = read([
    weekly('a', london('EXDATE', '20270302T1830')),
    event('UID:a', 'SUMMARY:moved away', london('RECURRENCE-ID', '20270309T1830'), london('DTSTART', '20270601T1830')),
    event('UID:a', 'SUMMARY:moved here', london('RECURRENCE-ID', '20270706T1830'), london('DTSTART', '20270304T1000')),
    event('UID:a', 'STATUS:CANCELLED', 'RECURRENCE-ID:20270316T183000Z', london('DTSTART', '20270316T1830')),
    event('UID:b', 'SUMMARY:b', london('DTSTART', '20270309T1830'), 'RRULE:FREQ=WEEKLY;UNTIL=20270310T000000Z'),
    weekly('c', 'CLASS:PRIVATE'),
  ]);
  assert.equal(inMarch(calendar, 'Europe/London'), ['04T10:00 moved here', '09T18:30 b', '23T18:30 a', '30T18:30 a']);
});

test('a zone that the file describes is followed', () => {
  const zone =
    'BEGIN:VTIMEZONE\nTZID:Studio\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:+0300\nTZOFFSETTO:+0300\nEND:STANDARD\nEND:VTIMEZONE';
  assert.equal(inMarch(read([zone, event('SUMMARY:a', 'DTSTART;TZID=Studio:20270401T010000')]), 'UTC'), ['31T22:00 a']);
});

test('an all-day event covers its own dates in every zone, and not its end date', () => {
  const calendar = read([event('SUMMARY:Firing', 'DTSTART;VALUE=DATE:20270227', 'DTEND;VALUE=DATE:20270303')]);
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Honolulu']) {
    const markup = drawMonth(calendar, { year: 2027, month: 2, view: 'Agenda', weekStart: 0, locale: 'de', timeZone });
    assert.equal(markup.match(/\d{4}-\d\d-\d\d/g), ['2027-03-01', '2027-03-02']);
    assert.match(markup, 'Montag, 1. März');
  }
});

test('a bad event is named once and takes no other with it; a bad file is an error', () => {
  const warnings = [];
  const bad = [event('SUMMARY:undated'), event('SUMMARY:lost', 'DTSTART;TZID=Nowhere:20270301T100000')];
  const calendar = read([...bad, event('SUMMARY:a', 'DTSTART:20270301T100000')], (line) => warnings.push(line));
  for (const zone of ['UTC', 'Asia/Tokyo']) assert.equal(inMarch(calendar, zone), ['01T10:00 a']);
  assert.match(warnings.join('|'), /^left out "undated"[^|]*\|left out "lost"[^|]*Nowhere[^|]*$/);
  assert.throws(() => parseCalendar('<html>', assert.unreachable), /is not iCalendar/);
});

const single = (...lines) => read([event('SUMMARY:a', ...lines)]);
const daysInMarch = (calendar) => inMarch(calendar, 'UTC').map((line) => Number(line.slice(0, 2)));
const FIRST = london('DTSTART', '20270301T1000');

test('excluded dates that the rule no longer has do not shield those that it does', () => {
  const excluded = ['02', '03', '08'].map((day) => london('EXDATE', `202703${day}T1000`));
  assert.equal(daysInMarch(single(FIRST, 'RRULE:FREQ=WEEKLY', ...excluded, 'EXDATE;VALUE=DATE:20270322')), [1, 15, 29]);
});

test('listed dates and periods come beside the first date, each once', () => {
  const calendar = single(FIRST, 'RDATE:20270305T100000Z,20270301T100000Z', 'RDATE;VALUE=PERIOD:20270309T100000Z/PT3H');
  assert.equal(daysInMarch(calendar), [1, 5, 9]);
  assert.is(calendar(MARCH, wallClockIn('UTC'))[2].end, Date.UTC(2027, 2, 9, 13));
});

test('a series ends with its last day or instant, and 29 February stays out of March', () => {
  assert.equal(daysInMarch(single(FIRST, 'RRULE:FREQ=DAILY;UNTIL=20270303')), [1, 2, 3]);
  const inAuckland = (until) =>
    single('DTSTART;TZID=Pacific/Auckland:20270302T090000', `RRULE:FREQ=DAILY;UNTIL=${until}`);
  assert.equal(daysInMarch(inAuckland('20270302T200000Z')), [1, 2]);
  assert.equal(daysInMarch(inAuckland('20270302T195959Z')), [1]);
  assert.equal(daysInMarch(single('DTSTART;VALUE=DATE:20240229', 'RRULE:FREQ=YEARLY')), []);
  assert.equal(daysInMarch(single('DTSTART;VALUE=DATE:20240331', 'RRULE:FREQ=YEARLY')), [31]);
});

test('a rule without end is cut short, and a look far ahead takes nothing from this month', () => {
  const warnings = [];
  const calendar = read(
    [
      event('SUMMARY:never', 'DTSTART:20270130T100000', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'),
      event('SUMMARY:hourly', 'DTSTART:20270331T220000', 'RRULE:FREQ=HOURLY'),
    ],
    (line) => warnings.push(line),
  );
  assert.equal(calendar({ start: Date.UTC(2036, 2), end: Date.UTC(2036, 3) }, wallClockIn('UTC')), []);
  assert.equal(inMarch(calendar, 'UTC'), ['31T22:00 hourly', '31T23:00 hourly']);
  assert.match(warnings.join('|'), /^cut "never" short[^|]*\|cut "hourly" short[^|]*$/);
});

test('a file written by hand reads like a clean one', () => {
  const events = [
    event('SUMMARY:two ', ' words', 'DTSTART:20270302', 'RRULE:FREQ=WEEKLY;COUNT=2;BYDAY=TU '),
    event('SUMMARY:secret', FIRST, 'CLASS:Private'),
  ];
  const text = ['BEGIN:VCALENDAR ', ...events, 'END:VCALENDAR '].join('\n').replaceAll('\n', '\r');
  assert.equal(inMarch(parseCalendar(text, assert.unreachable), 'UTC'), ['02T00:00 two words', '09T00:00 two words']);
});

test.run();
