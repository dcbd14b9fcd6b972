// The dates of a repeating event. The parser follows each rule, but its own way of joining rules, added dates and
// excluded ones loses some and keeps others, and starts from the first date again for every month that is asked for.
import ICAL from 'ical.js';
import { DAY, faceOf, type Span, startOfDay } from './wall-clock';

/** Over fifty years of a daily event. */
const MOST_STEPS = 20_000;

/** The starts that lie within `span`, read on the event's own clock. */
export type Series = (span: Span) => (ICAL.Time | ICAL.Period)[];

const isWithin = (face: number, { start, end }: Span) => face >= start && face < end;
const startOf = (date: ICAL.Time | ICAL.Period) => (date instanceof ICAL.Period ? date.start : date);

/** The time in the zone of `first` whose clock reads `face`. */
function timeLike(first: ICAL.Time, face: number): ICAL.Time {
  const { second, isDate, zone } = first;
  const time = ICAL.Time.fromJSDate(new Date(face), true);
  return Object.assign(time, { second, isDate, zone });
}

/** The parser turns a date that a year lacks, such as 29 February, into one in the next month. */
function hasSpiltOver(date: ICAL.Time, { freq, parts }: ICAL.Recur, first: ICAL.Time): boolean {
  if (freq !== 'YEARLY' || parts.BYDAY || parts.BYYEARDAY || parts.BYWEEKNO) return false;
  return (parts.BYMONTHDAY ?? [first.day]).every((day) => day > 0 && day !== date.day);
}

/** Works out dates only as far as they are asked for, and each of them once. */
function followRule(rule: ICAL.Recur, first: ICAL.Time, warn: (message: string) => void): Series {
  const { until } = rule;
  const lastFace = until ? faceOf(until) + DAY : Infinity;
  // A rule goes by the face of the clock, and is far quicker to follow without a zone.
  const zoneless = Object.assign(first.clone(), { zone: ICAL.Timezone.localTimezone });
  const dates = Object.assign(rule.clone(), { until: null }).iterator(zoneless);
  const faces: number[] = [];
  let reached = -Infinity;
  let steps = 0;

  // This is asked of every candidate, and so is the one way out of a search for a day such as 30 February.
  const fitsRule = dates.check_contracting_rules.bind(dates);
  dates.check_contracting_rules = () => {
    if (++steps > MOST_STEPS) throw new Error(`its rule takes over ${MOST_STEPS} steps`);
    return fitsRule();
  };

  function advance() {
    try {
      const date = dates.next();
      reached = date ? faceOf(date) : Infinity;
      if (date && !hasSpiltOver(date, rule, first)) faces.push(reached);
    } catch (error) {
      reached = Infinity;
      warn((error as Error).message);
    }
  }

  // A last day without a time counts whole.
  const isPastEnd = (date: ICAL.Time) => until && (until.isDate ? faceOf(date) >= lastFace : date.compare(until) > 0);

  return (span) => {
    while (reached < Math.min(span.end, lastFace)) advance();
    return faces
      .filter((face) => isWithin(face, span))
      .map((face) => timeLike(first, face))
      .filter((date) => !isPastEnd(date));
  };
}

/** `warn` hears if a rule cannot be followed any further. Its dates up to there stand. */
export function readSeries({ component, startDate }: ICAL.Event, warn: (message: string) => void): Series {
  const valuesOf = <Value>(name: string): Value[] =>
    component.getAllProperties(name).flatMap((property) => property.getValues());
  const rules = valuesOf<ICAL.Recur>('rrule').map((rule) => followRule(rule, startDate, warn));
  const listed = [...valuesOf<ICAL.Time | ICAL.Period>('rdate'), ...(rules.length ? [] : [startDate])];
  const excluded = valuesOf<ICAL.Time>('exdate');
  const excludedDays = new Set(excluded.filter(({ isDate }) => isDate).map(faceOf));
  const excludedInstants = new Set(excluded.filter(({ isDate }) => !isDate).map((time) => time.toUnixTime()));

  return (span) => {
    const taken = new Set(excludedInstants);
    const candidates = [
      ...listed.filter((date) => isWithin(faceOf(startOf(date)), span)),
      ...rules.flatMap((rule) => rule(span)),
    ];
    return candidates.filter((date) => {
      const instant = startOf(date).toUnixTime();
      return !excludedDays.has(startOfDay(faceOf(startOf(date)))) && !taken.has(instant) && taken.add(instant);
    });
  };
}
