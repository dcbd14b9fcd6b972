import { map, type ReadableAtom } from 'nanostores';
import type { Direction } from '../../../adapters/platform/collections';
import type { FilterState, FilterType } from '../../../adapters/platform/refresh';

const DEBOUNCE_MILLISECONDS = 600;

export interface Filters {
  /** What the visitor has chosen, by collection. On each page it starts as the address says. */
  $filters: ReadableAtom<Record<string, FilterState | undefined>>;
  /** No values means no filter on that field. */
  setFilter(collection: string, fieldId: string, values: unknown[], filterType?: FilterType): void;
  /** No field means the collection's own order. */
  setSort(collection: string, sortBy?: string, sortDirection?: Direction): void;
  setSearch(collection: string, search: string): void;
  clearFilters(collection: string): void;
}

interface OwnFilters extends Filters {
  stateOf(collection: string): FilterState | undefined;
  /** Replaces every collection's state, and tells `onSettled` nothing. */
  reset(states: Record<string, FilterState>): void;
}

export const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** `onSettled` hears of a collection once its state has stopped changing. */
export function createFilters(onSettled: (collection: string) => void): OwnFilters {
  const $filters = map<Record<string, FilterState | undefined>>({});
  const timers = new Map<string, ReturnType<typeof setTimeout>>();

  const spellingOf = (collection: string) => Object.keys($filters.get()).find((name) => isSameName(name, collection));
  const stateOf = (collection: string) => $filters.get()[spellingOf(collection) ?? collection];

  function update(collection: string, change: (state: FilterState) => FilterState | undefined) {
    const state = change(stateOf(collection) ?? {});
    for (const name of new Set([spellingOf(collection) ?? collection, collection])) $filters.setKey(name, state);
    clearTimeout(timers.get(collection));
    timers.set(collection, setTimeout(onSettled, DEBOUNCE_MILLISECONDS, collection));
  }

  return {
    $filters,
    stateOf,
    reset(states) {
      for (const timer of timers.values()) clearTimeout(timer);
      $filters.set(states);
    },
    setFilter: (collection, fieldId, values, filterType = 'ONE_OF') =>
      update(collection, (state) => {
        const { [fieldId]: _, ...filters } = state.filters ?? {};
        const filter = { filterType, fieldId, filterValues: values.map((value) => ({ value })) };
        return { ...state, filters: values.length ? { ...filters, [fieldId]: filter } : filters };
      }),
    setSort: (collection, sortBy, sortDirection) =>
      update(collection, (state) => ({ ...state, sortBy, sortDirection })),
    setSearch: (collection, search) => update(collection, (state) => ({ ...state, search })),
    clearFilters: (collection) => update(collection, () => undefined),
  };
}
