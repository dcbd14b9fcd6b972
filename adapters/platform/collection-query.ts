// Runs a query over rows in memory: on the host, and in the browser on a static copy.
import { toNumber } from '../../core/helpers/attributes';
import type { Condition, Fields, Operator, Query, QueryResult, Row } from './collections';
import { matcherForWords } from './search-words';

const collator = new Intl.Collator('en', { numeric: true });

const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?$/;
const ADDRESS = /^(https?:|\.{0,2})\/\S*$/;

/** Ignores what every object inherits, such as `constructor`. */
const ownValue = (fields: object, field: string): unknown =>
  Object.getOwnPropertyDescriptor(fields, field)?.value ?? undefined;

/** A field as it is shown. */
export const fieldOf = ({ data }: Row, field: string) => ownValue(data, field);

/** A field as it is compared. */
export const parsedFieldOf = (row: Row, field: string) => ownValue(row.parsed ?? {}, field) ?? fieldOf(row, field);

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value ?? '']);

/** A multi-select field matches when any of its values does. Numbers match their spelling as text. */
function isAmong(wanted: unknown) {
  const texts = new Set(asList(wanted).map(String));
  return (cell: unknown, shown: unknown) => [...asList(cell), ...asList(shown)].some((value) => texts.has(`${value}`));
}

/** A number, or a date as one. A time without a zone is read in UTC, as a day is, so that every machine agrees. */
function amountOf(value: unknown): number | undefined {
  const [date, time, zone] = (typeof value === 'string' && ISO_DATE.exec(value)) || [];
  return toNumber(date ? Date.parse(time && !zone ? `${date}Z` : date) : value);
}

// Any other value becomes NaN, which fails every comparison.
const numberOf = (value: unknown) => amountOf(value) ?? Number.NaN;

function isNotAmong(wanted: unknown) {
  const matches = isAmong(wanted);
  return (cell: unknown, shown: unknown) => !matches(cell, shown);
}

const TESTS: Record<Operator, (wanted: unknown) => (cell: unknown, shown: unknown) => boolean> = {
  EQ: isAmong,
  IN: isAmong,
  NE: isNotAmong,
  NIN: isNotAmong,
  GT: (limit) => (cell) => numberOf(cell) > numberOf(limit),
  GTE: (limit) => (cell) => numberOf(cell) >= numberOf(limit),
  LT: (limit) => (cell) => numberOf(cell) < numberOf(limit),
  LTE: (limit) => (cell) => numberOf(cell) <= numberOf(limit),
  BTWN(limits) {
    const [low = -Infinity, high = Infinity] = asList(limits).map(amountOf);
    return (cell) => numberOf(cell) >= low && numberOf(cell) <= high;
  },
};

function testFor({ field, operator, value }: Condition) {
  const test = TESTS[operator](value);
  return (row: Row) => test(parsedFieldOf(row, field), fieldOf(row, field));
}

/** With no template to say what is shown: a row's words and numbers, but not the addresses of its pictures and pages. */
function wordsOf({ data: { page_item_url: _, ...fields } }: Row): string {
  const isShown = (value: unknown) => typeof value === 'number' || (typeof value === 'string' && !ADDRESS.test(value));
  return Object.values(fields).flat().filter(isShown).join(' ');
}

/** Numbers and dates, then text, then rows without the field, whichever the direction. Ties keep their order. */
export function sortRows(rows: Row[], { field, direction }: NonNullable<Query['sortBy']>): Row[] {
  const sign = direction === 'desc' ? -1 : 1;
  return rows
    .map((row) => {
      const text = `${parsedFieldOf(row, field) ?? ''}`;
      const number = amountOf(text);
      return { row, text, number: number ?? 0, kind: number !== undefined ? 0 : text ? 1 : 2 };
    })
    .sort((a, b) => a.kind - b.kind || sign * (a.kind ? collator.compare(a.text, b.text) : a.number - b.number))
    .map(({ row }) => row);
}

/** Every row that the query finds, in its order. `textOf` gives what a search looks through. */
export function findRows(rows: Row[], { filters, search, sortBy }: Omit<Query, 'page'>, textOf = wordsOf): Row[] {
  const hasWords = matcherForWords(search);
  const tests = [...filters.map(testFor), ...(hasWords ? [(row: Row) => hasWords(textOf(row))] : [])];
  const found = tests.length ? rows.filter((row) => tests.every((test) => test(row))) : rows;
  return sortBy ? sortRows(found, sortBy) : found;
}

export function pageOf(name: string, found: Row[], { page, fields }: Query): QueryResult {
  const start = page.pageNumber * page.pageSize;
  const pick = (all: Fields) => Object.fromEntries((fields ?? []).map((field) => [field, ownValue(all, field)]));
  const select = (row: Row) =>
    fields?.length ? { ...row, data: pick(row.data), ...(row.parsed && { parsed: pick(row.parsed) }) } : row;
  return {
    name,
    values: found.slice(start, start + page.pageSize).map(select),
    page: { ...page, totalPages: Math.ceil(found.length / page.pageSize), totalItems: found.length },
  };
}
