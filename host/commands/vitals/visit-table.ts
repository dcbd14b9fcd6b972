// Visits in columns, where a group is a list of row numbers. A million fit, and are added without jumping about in memory.
import quickselect from 'quickselect';
import { type Blame, type Measurement, VITALS, type Visit, type Vital } from '../../../adapters/platform/vitals';
import type { Device } from '../../../core/types';
import { rate, THRESHOLDS, type VitalsFigure, type VitalsSummary } from './report';

interface Column {
  /** NaN for a visit that lacks this figure. */
  values: number[];
  causes: (Blame | undefined)[];
}

export interface VisitTable {
  /** Gives the visit's row. */
  add(visit: Visit): number;
  summaryOf(device: Device, rows: number[], withCauses: boolean): VitalsSummary;
}

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

/** Counts them, and gives the commonest first. */
function ranked<Item>(items: Item[], nameOf: (item: Item) => string): [Item, times: number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || nameOf(a).localeCompare(nameOf(b)));
}

function commonestCause({ causes }: Column, rows: number[]): VitalsFigure['cause'] {
  const blamed = rows.map((row) => causes[row]).filter((cause) => cause !== undefined);
  const [commonest] = ranked(blamed, ({ element = '' }) => element);
  return commonest && { ...commonest[0], visits: commonest[1] };
}

function figureOf(vital: Vital, column: Column, rows: number[], withCause: boolean): VitalsFigure | undefined {
  const [mostThatIsGood] = THRESHOLDS[vital];
  const values: number[] = [];
  const notGood: number[] = [];
  for (const row of rows) {
    const value = column.values[row] as number;
    if (!Number.isNaN(value)) values.push(value);
    if (value > mostThatIsGood) notGood.push(row);
  }
  if (!values.length) return undefined;
  const rank = Math.ceil(values.length * 0.75) - 1;
  quickselect(values, rank);
  const p75 = values[rank] as number;
  const cause = withCause && commonestCause(column, notGood.length ? notGood : rows);
  return { p75, rating: rate(vital, p75), visits: values.length, ...(cause && { cause }) };
}

export function createVisitTable(): VisitTable {
  const createColumn = (): Column => ({ values: [], causes: [] });
  const columns: Record<Vital, Column> = { lcp: createColumn(), inp: createColumn(), cls: createColumn() };
  const failures: (string[] | undefined)[] = [];
  /** One object for each cause, by widget and then by element, so that equal causes count together. */
  const known = new Map<string | undefined, Map<string, Blame>>();
  const createElements = () => new Map<string, Blame>();

  function causeOf({ element, widget }: Measurement): Blame | undefined {
    if (!element) return undefined;
    return entryOf(entryOf(known, widget, createElements), element, () => ({ element, ...(widget && { widget }) }));
  }

  return {
    add(visit) {
      for (const vital of VITALS) {
        const [{ values, causes }, measurement] = [columns[vital], visit[vital]];
        values.push(measurement?.value ?? Number.NaN);
        causes.push(measurement && causeOf(measurement));
      }
      return failures.push(visit.failures.length ? visit.failures : undefined) - 1;
    },
    summaryOf(device, rows, withCauses) {
      const figures = VITALS.map((vital) => [vital, figureOf(vital, columns[vital], rows, withCauses)]);
      const failed = rows.filter((row) => failures[row]).flatMap((row) => failures[row] ?? []);
      return {
        device,
        visits: rows.length,
        ...Object.fromEntries(figures.filter(([, figure]) => figure)),
        failures: ranked(failed, (name) => name).map(([name, visits]) => ({ name, visits })),
      };
    },
  };
}
