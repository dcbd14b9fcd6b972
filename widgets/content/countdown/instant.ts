const DAY_MS = 86_400_000;

/** What a clock in the formatter's zone shows at `instant`, as if that reading were UTC. */
function readClock(clock: Intl.DateTimeFormat, instant: number): number {
  const parts = Object.fromEntries(clock.formatToParts(instant).map(({ type, value }) => [type, Number(value)]));
  const { year = 0, month = 0, day, hour, minute, second } = parts;
  return Date.UTC(year, month - 1, day, hour, minute, second);
}

/**
 * The instant at which clocks in `timeZone` show `date` and `time`. Where the clocks go back and show
 * it twice, this is the first; where they skip it, it is as far past the jump as it was past its start.
 */
export function instantOf(date: string, time: string, timeZone: string): number {
  const [, year, month, day, hour, minute, second = 0] = (
    /^(\d{4})-(\d\d?)-(\d\d?) (\d\d?):([0-5]\d)(?::([0-5]\d))?$/.exec(`${date} ${time}`) ?? []
  ).map((digits) => Number(digits ?? 0));
  const reading = Date.UTC(year ?? Number.NaN, (month ?? 0) - 1, day, hour, minute, second);
  const check = new Date(reading);
  // Date.UTC carries 30 February into March, and 25:00 into the next day.
  if (check.getUTCMonth() + 1 !== month || check.getUTCDate() !== day) {
    throw new Error(`"${date} ${time}" is not a date and time in the form YYYY-MM-DD HH:mm`);
  }

  const numeric = 'numeric';
  const clock = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: numeric,
    month: numeric,
    day: numeric,
    hour: numeric,
    minute: numeric,
    second: numeric,
  });
  const byOffsetAt = (instant: number) => reading - (readClock(clock, instant) - instant);
  const beforeChange = byOffsetAt(reading - DAY_MS);
  return (
    [beforeChange, byOffsetAt(reading + DAY_MS)].find((instant) => readClock(clock, instant) === reading) ??
    beforeChange
  );
}
