import { type Measurement, VITALS, type Visit, type Vital } from '../../../adapters/platform/vitals';
import type { Device } from '../../../core/types';
import { rate, THRESHOLDS, type VitalsFigure, type VitalsSummary } from './report';

type Counts = Map<string, number>;
/** By widget and then by element, which spares joining the two for every visit. */
type Causes = Map<string | undefined, Counts>;

interface FigureTally {
  vital: Vital;
  values: number[];
  goodCauses: Causes;
  otherCauses: Causes;
}

/** One group of visits, such as a page's on phones. */
export interface Tally {
  visits: number;
  figures: FigureTally[];
  failures: Counts;
}

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

const createCounts = (): Counts => new Map();
const count = (counts: Counts, name: string, times = 1) => counts.set(name, (counts.get(name) ?? 0) + times);

export const createTally = (): Tally => ({
  visits: 0,
  figures: VITALS.map((vital) => ({ vital, values: [], goodCauses: new Map(), otherCauses: new Map() })),
  failures: createCounts(),
});

function addCause({ vital, goodCauses, otherCauses }: FigureTally, { value, element, widget }: Measurement) {
  if (!element) return;
  if (value > THRESHOLDS[vital][0]) count(entryOf(otherCauses, widget, createCounts), element);
  // These are of use only while all are good.
  else if (!otherCauses.size) count(entryOf(goodCauses, widget, createCounts), element);
}

export function addVisit(tally: Tally, visit: Visit, withCauses: boolean): void {
  tally.visits++;
  for (const figure of tally.figures) {
    const measurement = visit[figure.vital];
    if (!measurement) continue;
    figure.values.push(measurement.value);
    if (withCauses) addCause(figure, measurement);
  }
  for (const name of visit.failures) count(tally.failures, name);
}

/** Adds the counts up by name, and gives the largest first. */
function ranked(all: Counts[]): [name: string, times: number][] {
  const total = createCounts();
  for (const counts of all) for (const [name, times] of counts) count(total, name, times);
  return [...total].sort(([a, timesA], [b, timesB]) => timesB - timesA || a.localeCompare(b));
}

function commonestOf(all: Causes[]): VitalsFigure['cause'] {
  const byWidget = new Map<string | undefined, Counts[]>();
  for (const causes of all) for (const [widget, elements] of causes) entryOf(byWidget, widget, () => []).push(elements);
  let commonest: VitalsFigure['cause'];
  for (const [widget, elements] of byWidget) {
    const [[element, visits] = ['', 0]] = ranked(elements);
    if (visits > (commonest?.visits ?? 0)) commonest = { element, ...(widget && { widget }), visits };
  }
  return commonest;
}

function figureOf(vital: Vital, tallies: FigureTally[]): VitalsFigure | undefined {
  const values = new Float64Array(tallies.reduce((sum, tally) => sum + tally.values.length, 0));
  let filled = 0;
  for (const tally of tallies) {
    values.set(tally.values, filled);
    filled += tally.values.length;
  }
  const p75 = values.sort()[Math.ceil(values.length * 0.75) - 1];
  if (p75 === undefined) return undefined;
  const areAllGood = rate(vital, values.at(-1) ?? 0) === 'good';
  const cause = commonestOf(tallies.map((tally) => (areAllGood ? tally.goodCauses : tally.otherCauses)));
  return { p75, rating: rate(vital, p75), visits: values.length, ...(cause && { cause }) };
}

/** Sums up the tallies' visits together. */
export function summaryOf(device: Device, tallies: Tally[]): VitalsSummary {
  const figures = VITALS.flatMap((vital, index) => {
    const figure = figureOf(
      vital,
      tallies.flatMap((tally) => tally.figures[index] ?? []),
    );
    return figure ? [[vital, figure]] : [];
  });
  return {
    device,
    visits: tallies.reduce((sum, { visits }) => sum + visits, 0),
    ...Object.fromEntries(figures),
    failures: ranked(tallies.map(({ failures }) => failures)).map(([name, visits]) => ({ name, visits })),
  };
}
