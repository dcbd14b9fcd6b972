// The dates of a repeating event. The parser only reads its rules: it follows many of them wrongly, and its way of
// joining rules, added dates and excluded ones loses some and keeps others.
import ICAL from 'ical.js';
import { RRuleTemporal } from 'rrule-temporal';
import { DAY, faceOf, type Span, startOfDay } from './wall-clock';

/** Over fifty years of a daily event. */
const MOST_STEPS = 20_000;

/** The starts that lie within `span`, read on the event's own clock. */
export type Series = (span: Span) => (ICAL.Time | ICAL.Period)[];

const isWithin = (face: number, { start, end }: Span) => face >= start && face < end;
const startOf = (date: ICAL.Time | ICAL.Period) => (date instanceof ICAL.Period ? date.start : date);
const hasZone = (time: ICAL.Time) => !time.isDate && time.zone !== ICAL.Timezone.localTimezone;
const dayOf = (time: ICAL.Time) => startOfDay(faceOf(time));

/** The time in the zone of `first` whose clock reads `face`. */
function timeLike(first: ICAL.Time, face: number): ICAL.Time {
  const { second, isDate, zone } = first;
  const time = ICAL.Time.fromJSDate(new Date(face), true);
  return Object.assign(time, { second, isDate, zone });
}

function followRule(property: ICAL.Property, first: ICAL.Time, warn: (message: string) => void) {
  const { rscale = 'GREGORIAN', skip = 'OMIT' } = property.jCal[3];
  if (!/^GREGORIAN OMIT$/i.test(`${rscale} ${skip}`)) throw new Error('its rule has RSCALE or SKIP');
  const rule = property.getFirstValue() as ICAL.Recur;
  const { until } = rule;
  const lastFace = until ? faceOf(until) + DAY : Infinity;
  // A rule goes by the face of the clock, so it is followed in UTC, where no hour is skipped or repeated.
  const start = new Date(faceOf(first)).toISOString().replace(/[-:]|\.000/g, '');
  const dates = new RRuleTemporal({
    rruleString: `DTSTART:${start}\nRRULE:${Object.assign(rule.clone(), { until: null })}`,
    maxIterations: MOST_STEPS,
    maxCandidateEvaluations: 5 * MOST_STEPS,
  });
  let outOfReach = Infinity;

  // A last day without a time counts whole.
  const isPastEnd = (date: ICAL.Time) => until && (until.isDate ? faceOf(date) >= lastFace : date.compare(until) > 0);

  return (span: Span): ICAL.Time[] => {
    if (span.start >= Math.min(lastFace, outOfReach) || span.end <= faceOf(first)) return [];
    try {
      return dates
        .between(new Date(span.start), new Date(Math.min(span.end, lastFace) - 1), true)
        .map(({ epochMilliseconds }) => timeLike(first, epochMilliseconds))
        .filter((date) => !isPastEnd(date));
    } catch (error) {
      if (outOfReach === Infinity) warn((error as Error).message);
      outOfReach = span.start;
      return [];
    }
  };
}

/** Programs write an exception in other forms than its series: as a day or a time, in another zone or in none. */
function matcherOf(exceptions: ICAL.Time[], first: ICAL.Time, isOnceADay: boolean): (date: ICAL.Time) => boolean {
  const [days, faces, instants] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (const time of exceptions) {
    const isUtc = !time.isDate && time.zone === ICAL.Timezone.utcTimezone;
    const isLocalMidnight = !isUtc && faceOf(time) === dayOf(time);
    // East of Greenwich, a day starts on UTC's evening before.
    if (first.isDate && isUtc) days.add(startOfDay(faceOf(time) + DAY / 2 - 1));
    else if (first.isDate || time.isDate) days.add(dayOf(time));
    else if (isOnceADay && isLocalMidnight && (!hasZone(time) || time.zone === first.zone)) days.add(dayOf(time));
    else if (hasZone(time) && hasZone(first)) instants.add(time.toUnixTime());
    else faces.add(faceOf(time));
  }
  return (date) => days.has(dayOf(date)) || faces.has(faceOf(date)) || instants.has(date.toUnixTime());
}

/** `changed` are the dates that other events stand in for. `warn` hears if a rule cannot be followed any further. */
export function readSeries(
  { component, startDate }: ICAL.Event,
  changed: ICAL.Time[],
  warn: (message: string) => void,
): Series {
  const valuesOf = <Value>(name: string): Value[] =>
    component.getAllProperties(name).flatMap((property) => property.getValues());
  const rulesOf = (name: string) => component.getAllProperties(name).map((rule) => followRule(rule, startDate, warn));
  const [rules, excludingRules] = [rulesOf('rrule'), rulesOf('exrule')];
  const listed = [...valuesOf<ICAL.Time | ICAL.Period>('rdate'), startDate];
  const isOnceADay = !/HOUR|MINUTE|SECOND/.test(valuesOf('rrule').join());
  const isExcepted = matcherOf([...valuesOf<ICAL.Time>('exdate'), ...changed], startDate, isOnceADay);

  return (span) => {
    const taken = new Set(excludingRules.flatMap((rule) => rule(span)).map((date) => date.toUnixTime()));
    const candidates = [
      ...listed.filter((date) => isWithin(faceOf(startOf(date)), span)),
      ...rules.flatMap((rule) => rule(span)),
    ];
    return candidates.filter((date) => {
      const instant = startOf(date).toUnixTime();
      return !isExcepted(startOf(date)) && !taken.has(instant) && taken.add(instant);
    });
  };
}
