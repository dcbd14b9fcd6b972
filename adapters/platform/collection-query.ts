// Runs a query over rows in memory: on the host, and in the browser on a static copy.
import { toNumber } from '../../core/helpers/attributes';
import type { Condition, Operator, Query, QueryResult, Row } from './collections';

const collator = new Intl.Collator('en', { numeric: true });

/** Ignores what every object inherits, such as `constructor`. */
export const fieldOf = ({ data }: Row, field: string): unknown =>
  Object.getOwnPropertyDescriptor(data, field)?.value ?? undefined;

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value ?? '']);

/** A multi-select field matches when any of its values does. Numbers match their spelling as text. */
function isAmong(wanted: unknown) {
  const texts = new Set(asList(wanted).map(String));
  return (cell: unknown) => asList(cell).some((value) => texts.has(`${value}`));
}

// A value that is not a number becomes NaN, which fails every comparison.
const numberOf = (value: unknown) => toNumber(value) ?? Number.NaN;

function isNotAmong(wanted: unknown) {
  const matches = isAmong(wanted);
  return (cell: unknown) => !matches(cell);
}

const TESTS: Record<Operator, (wanted: unknown) => (cell: unknown) => boolean> = {
  EQ: isAmong,
  IN: isAmong,
  NE: isNotAmong,
  NIN: isNotAmong,
  GT: (limit) => (cell) => numberOf(cell) > numberOf(limit),
  GTE: (limit) => (cell) => numberOf(cell) >= numberOf(limit),
  LT: (limit) => (cell) => numberOf(cell) < numberOf(limit),
  LTE: (limit) => (cell) => numberOf(cell) <= numberOf(limit),
  BTWN(limits) {
    const [low = -Infinity, high = Infinity] = asList(limits).map(toNumber);
    return (cell) => numberOf(cell) >= low && numberOf(cell) <= high;
  },
};

function testFor({ field, operator, value }: Condition) {
  const test = TESTS[operator](value);
  return (row: Row) => test(fieldOf(row, field));
}

function mentions(term: string) {
  const hasTerm = (value: unknown): boolean =>
    typeof value === 'string' ? value.toLowerCase().includes(term) : Array.isArray(value) && value.some(hasTerm);
  return (row: Row) => hasTerm(Object.values(row.data));
}

/** Numbers, then text, then rows without the field, whichever the direction. Ties keep their order. */
function sortRows(rows: Row[], { field, direction }: NonNullable<Query['sortBy']>): Row[] {
  const sign = direction === 'desc' ? -1 : 1;
  return rows
    .map((row) => {
      const text = `${fieldOf(row, field) ?? ''}`;
      const number = toNumber(text);
      return { row, text, number: number ?? 0, kind: number !== undefined ? 0 : text ? 1 : 2 };
    })
    .sort((a, b) => a.kind - b.kind || sign * (a.kind ? collator.compare(a.text, b.text) : a.number - b.number))
    .map(({ row }) => row);
}

/** Every row that the query finds, in its order. */
export function findRows(rows: Row[], { filters, search, sortBy }: Omit<Query, 'page'>): Row[] {
  const term = search?.trim().toLowerCase();
  const tests = [...filters.map(testFor), ...(term ? [mentions(term)] : [])];
  const found = tests.length ? rows.filter((row) => tests.every((test) => test(row))) : rows;
  return sortBy ? sortRows(found, sortBy) : found;
}

export function pageOf(name: string, found: Row[], { page, fields }: Query): QueryResult {
  const start = page.pageNumber * page.pageSize;
  const select = (row: Row) =>
    fields?.length ? { ...row, data: Object.fromEntries(fields.map((field) => [field, fieldOf(row, field)])) } : row;
  return {
    name,
    values: found.slice(start, start + page.pageSize).map(select),
    page: { ...page, totalPages: Math.ceil(found.length / page.pageSize), totalItems: found.length },
  };
}
