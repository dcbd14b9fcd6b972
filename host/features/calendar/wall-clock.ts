// A wall time is what a clock in some zone reads, held as the milliseconds at which a clock in UTC reads the same.
// Every day is then equally long, whatever daylight saving does.

export const DAY = 86_400_000;

/** Wall times. The end is not included. */
export interface Span {
  start: number;
  end: number;
}

type Face = Record<'year' | 'month' | 'day' | 'hour' | 'minute', number>;

/** The wall time of a clock that shows this, with months from 1. */
export const faceOf = ({ year, month, day, hour, minute }: Face) => Date.UTC(year, month - 1, day, hour, minute);

export type WallClock = (instant: number) => number;

/** Throws for a zone that does not exist. */
export function wallClockIn(timeZone: string): WallClock {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  return (instant) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(instant)) ?? [];
    return instant + (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
}

/** A time that a change of the clocks skips or repeats takes the offset from before the change, as iCalendar asks. */
export function offsetAt(wallTime: number, clock: WallClock): number {
  const offsetOf = (instant: number) => clock(instant) - instant;
  const before = offsetOf(wallTime - DAY);
  return [before, offsetOf(wallTime + DAY)].find((offset) => offsetOf(wallTime - offset) === offset) ?? before;
}

export const startOfDay = (wallTime: number) => Math.floor(wallTime / DAY) * DAY;
