import { fieldOf, sortRows } from '../../../adapters/platform/collection-query';
import type { Direction, Row } from '../../../adapters/platform/collections';
import { readAttribute } from '../../../core/helpers/attributes';

export interface FilterField {
  fieldId: string;
  /** Default: the field's name. */
  label?: string;
  /** Default `ONE_OF`, which is drawn as tick boxes. `BTWN` is drawn as a lowest and a highest number. */
  filterType?: 'ONE_OF' | 'BTWN';
  /** The choices. Default: every value that the collection has in this field. */
  values?: (string | number)[];
}

export interface SortChoice {
  sortBy: string;
  sortDirection?: Direction;
  label?: string;
}

export interface FilterOptions {
  filters: FilterField[];
  sort: SortChoice[];
  search: boolean;
}

const ATTRIBUTE = 'data-filter-sort';
const MOST_CHOICES = 50;

export function readOptions(root: HTMLElement): FilterOptions {
  const json = readAttribute(root, ATTRIBUTE);
  if (!json) throw new Error(`${ATTRIBUTE} must say which fields to offer`);
  try {
    const { filters = [], sort = [], search = false } = JSON.parse(json) as Partial<FilterOptions>;
    if (filters.every(({ fieldId }) => fieldId) && sort.every(({ sortBy }) => sortBy)) return { filters, sort, search };
  } catch {
    // Reported below, with the shape that is wanted.
  }
  throw new Error(`${ATTRIBUTE} must be JSON such as {"filters":[{"fieldId":"Kind"}],"sort":[{"sortBy":"Price"}]}`);
}

export const lacksChoices = ({ filterType, values }: FilterField) => filterType !== 'BTWN' && !values;

export function choicesIn(rows: Row[], fieldId: string): string[] {
  // A list of values sorts by its first alone, so only a CSV's typed numbers and dates take the rows' order.
  const isTyped = rows.some(({ parsed }) => parsed?.[fieldId] !== undefined);
  const ordered = isTyped ? sortRows(rows, { field: fieldId, direction: 'asc' }) : rows;
  const choices = [...new Set(ordered.flatMap((row) => fieldOf(row, fieldId) ?? []).map(String))].filter(Boolean);
  if (!isTyped) choices.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  return choices.slice(0, MOST_CHOICES);
}
