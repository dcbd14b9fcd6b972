import { map, type ReadableAtom } from 'nanostores';
import { AFTER_NAVIGATION } from '../../../adapters/page/event-names';
import type { Direction } from '../../../adapters/platform/collections';
import type { FilterState, FilterType } from '../../../adapters/platform/refresh';
import type { Runtime } from '../../../core/types';

const DEBOUNCE_MILLISECONDS = 600;

export interface Filters {
  /** What the visitor has chosen, by collection. It empties after an in-site navigation. */
  $filters: ReadableAtom<Record<string, FilterState | undefined>>;
  /** No values means no filter on that field. */
  setFilter(collection: string, fieldId: string, values: unknown[], filterType?: FilterType): void;
  /** No field means the collection's own order. */
  setSort(collection: string, sortBy?: string, sortDirection?: Direction): void;
  setSearch(collection: string, search: string): void;
  clearFilters(collection: string): void;
}

/** `onSettled` hears of a collection once its state has stopped changing. */
export function createFilters({ events }: Runtime, onSettled: (collection: string) => void): Filters {
  const $filters = map<Record<string, FilterState | undefined>>({});
  const timers = new Map<string, ReturnType<typeof setTimeout>>();

  function update(collection: string, change: (state: FilterState) => FilterState | undefined) {
    $filters.setKey(collection, change($filters.get()[collection] ?? {}));
    clearTimeout(timers.get(collection));
    timers.set(collection, setTimeout(onSettled, DEBOUNCE_MILLISECONDS, collection));
  }

  // A new page arrives with its lists unfiltered.
  events.on(AFTER_NAVIGATION, () => {
    for (const timer of timers.values()) clearTimeout(timer);
    $filters.set({});
  });

  return {
    $filters,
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
