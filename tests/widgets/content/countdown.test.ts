import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { instantOf } from '../../../widgets/content/countdown/instant';
import { toTimeLeft } from '../../../widgets/content/countdown/time-left';

const test = suite('countdown');

test('finds the instant around changes of the clocks', () => {
  for (const [date, time, zone, expected] of [
    ['2027-03-14', '01:59', 'America/Chicago', '2027-03-14T07:59Z'],
    ['2027-03-14', '02:30', 'America/Chicago', '2027-03-14T08:30Z'],
    ['2027-03-14', '03:00', 'America/Chicago', '2027-03-14T08:00Z'],
    ['2027-11-07', '01:30', 'America/Chicago', '2027-11-07T06:30Z'],
    ['2027-11-07', '02:00', 'America/Chicago', '2027-11-07T08:00Z'],
    ['2027-10-31', '02:30', 'Europe/Berlin', '2027-10-31T00:30Z'],
    ['2027-10-03', '02:30', 'Australia/Lord_Howe', '2027-10-02T15:30Z'],
    ['2027-01-01', '00:00', 'Asia/Kathmandu', '2026-12-31T18:15Z'],
  ]) {
    assert.is(instantOf(date, time, zone), Date.parse(expected), `${date} ${time} ${zone}`);
  }
});

test('gives the first instant at which a clock in the zone shows the stated time', () => {
  const zones = fc.constantFrom('America/Santiago', 'Europe/London', 'Pacific/Chatham', 'Pacific/Kiritimati', 'UTC');
  fc.assert(
    fc.property(fc.integer({ min: 27_000_000, max: 33_000_000 }), zones, (minutes, timeZone) => {
      const read = (instant) => new Date(instant).toLocaleString('sv-SE', { timeZone });
      const instant = minutes * 60_000;
      const found = instantOf(...read(instant).split(' '), timeZone);
      assert.is(read(found), read(instant));
      assert.ok(found <= instant);
    }),
    { seed: 1 },
  );
});

test('names what it cannot read', () => {
  for (const [date, time] of [
    ['2027-02-30', '10:00'],
    ['2027-01-01', '25:00'],
    ['soon', '10:00'],
    ['', ''],
  ]) {
    assert.throws(() => instantOf(date, time, 'UTC'), /is not a date and time/);
  }
  assert.throws(() => instantOf('2027-01-01', '10:00', 'Mars/Olympus'), /Mars\/Olympus/);
});

test('rounds up to a second and stops at zero', () => {
  assert.equal(toTimeLeft(90_060_001), { days: 1, hours: 1, minutes: 1, seconds: 1 });
  assert.equal(toTimeLeft(-5000), { days: 0, hours: 0, minutes: 0, seconds: 0 });
});

test.run();
