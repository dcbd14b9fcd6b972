import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseCalendar } from '../../../host/features/calendar/events';
import { drawMonth } from '../../../host/features/calendar/markup';
import { joinSplitLetters } from '../../../host/features/calendar/read-events';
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

test('a rule that takes too many steps is cut short, and a look far ahead takes nothing from this month', () => {
  const warnings = [];
  const calendar = read(
    [
      event('SUMMARY:never', 'DTSTART:20270130T100000', 'RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'),
      event('SUMMARY:hourly', 'DTSTART:20270331T220000', 'RRULE:FREQ=HOURLY;COUNT=999999'),
    ],
    (line) => warnings.push(line),
  );
  assert.equal(calendar({ start: Date.UTC(2036, 2), end: Date.UTC(2036, 3) }, wallClockIn('UTC')), []);
  assert.equal(inMarch(calendar, 'UTC'), ['31T22:00 hourly', '31T23:00 hourly']);
  assert.match(warnings.join('|'), /^cut "hourly" short[^|]*$/);
});

test('rules that pick by position, week number or hour give the right days', () => {
  for (const [start, rule, days] of [
    ['20270130', 'MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1', [30]],
    ['20260310', 'YEARLY;BYWEEKNO=11;BYDAY=TU', [16]],
    ['20260310', 'YEARLY;BYWEEKNO=11', [16]],
    ['20270104', 'WEEKLY;INTERVAL=4;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1', [1, 5, 29]],
    ['20260430', 'YEARLY;BYMONTH=3,4;BYDAY=TH;BYSETPOS=-1', []],
    ['20260305', 'YEARLY;BYHOUR=10,17', [5, 5]],
    ['20270201', 'MONTHLY;BYDAY=1TH;BYSETPOS=2', []],
    ['20270301', 'WEEKLY\nEXRULE:FREQ=WEEKLY;INTERVAL=2', [8, 22]],
  ]) {
    assert.equal(daysInMarch(single(london('DTSTART', `${start}T1000`), `RRULE:FREQ=${rule}`)), days, rule);
  }
});

test("a rule in another calendar's months is left out, and named", () => {
  const warnings = [];
  const lunar = event('SUMMARY:lunar', FIRST, 'RRULE:RSCALE=CHINESE;FREQ=YEARLY');
  assert.equal(
    inMarch(
      read([lunar], (line) => warnings.push(line)),
      'UTC',
    ),
    [],
  );
  assert.match(warnings.join(), /left out "lunar".*RSCALE/);
});

test('an exception cancels or moves its date in whatever form it is written', () => {
  const allDay = 'DTSTART;VALUE=DATE:20270301';
  const timed = 'DTSTART;TZID=Europe/Berlin:20270301T100000';
  for (const [start, exception] of [
    [allDay, ';TZID=W. Europe Standard Time:20270308T000000'],
    [allDay, ':20270307T230000Z'],
    [allDay, ':20270308T050000Z'],
    [allDay, ':20270308T000000'],
    [timed, ';VALUE=DATE:20270308'],
    [timed, ':20270308T100000'],
    [timed, ';TZID=America/New_York:20270308T040000'],
    [timed, ';TZID=Europe/Berlin:20270308T000000'],
    ['DTSTART:20270301T100000', ';TZID=Europe/Berlin:20270308T100000'],
  ]) {
    const series = ['UID:a', start, 'RRULE:FREQ=WEEKLY;COUNT=3'];
    assert.equal(daysInMarch(single(...series, `EXDATE${exception}`)), [1, 15], exception);
    const moved = event('UID:a', `RECURRENCE-ID${exception}`, 'DTSTART:20270309T100000');
    assert.equal(daysInMarch(read([event(...series), moved])), [1, 9, 15], exception);
  }
});

test('a change to all later dates moves them', () => {
  const later = [
    'UID:a',
    london('RECURRENCE-ID;RANGE=THISANDFUTURE', '20270316T1830'),
    london('DTSTART', '20270317T1830'),
  ];
  assert.equal(daysInMarch(read([weekly('a'), event(...later)])), [2, 9, 17, 24, 31]);
});

test('a broken line, event or zone costs nothing else, and every calendar in a file counts', () => {
  const warnings = [];
  const on = (day, ...lines) => event(`SUMMARY:${day}`, london('DTSTART', `2027030${day}T1000`), ...lines);
  const parts = [
    'BEGIN:VTIMEZONE\nTZID:Europe/London\nno colon\nEND:VTIMEZONE',
    'BEGIN:VTIMEZONE\nBEGIN:STANDARD\nEND:STANDARD\nEND:VTIMEZONE',
    on(1, 'LOCATION:Back room', 'Mill Lane 4'),
    on(2, 'no colon'),
    on(3).replace('END:VEVENT', ''),
    on(4, 'RRULE:FREQ=SOMETIMES'),
    on(5, 'BEGIN:VALARM', 'ACTION:DISPLAY', 'END:VALARM'),
    'END:VCALENDAR\n\nBEGIN:VCALENDAR',
    on(6),
  ];
  const calendar = read(parts, (line) => warnings.push(line));
  assert.equal(daysInMarch(calendar), [1, 5, 6]);
  assert.is(calendar(MARCH, wallClockIn('UTC'))[0].location, 'Back room\nMill Lane 4');
  assert.equal(
    warnings.map((line) => line.split('"')[1]),
    ['Europe/London', '', '2', '3', '4'],
  );
  assert.throws(() => parseCalendar(`BEGIN:VCALENDAR\n${on(1)}`, assert.unreachable), /no END:VCALENDAR/);
});

test("a zone is known by Outlook's and Thunderbird's names for it", () => {
  for (const [name, hour] of [
    ['W. Europe Standard Time', '09'],
    ['"(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna"', '09'],
    ['"(UTC-05:00) Eastern Time (US & Canada)"', '15'],
    ['/mozilla.org/20050126_1/America/New_York', '15'],
    ['/freeassociation.sourceforge.net/Europe/Berlin', '09'],
  ]) {
    assert.equal(inMarch(single(`DTSTART;TZID=${name}:20270301T100000`), 'UTC'), [`01T${hour}:00 a`], name);
  }
});

test('a letter is whole wherever its line was folded', () => {
  const bytes = Buffer.from('ä東🏺');
  for (const at of [1, 3, 4, 6, 8]) {
    const folded = Buffer.concat([bytes.subarray(0, at), Buffer.from('\r\n '), bytes.subarray(at)]);
    assert.is(`${joinSplitLetters(folded)}`, 'ä東🏺');
  }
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
