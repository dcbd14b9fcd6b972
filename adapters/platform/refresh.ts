// What the browser and a server agree on about drawing one widget again.
import type { Direction, Operator, Paging, Query } from './collections';

export const WIDGET_REFRESH_PATH = '/_dm/s/rt/scripts/ajax_widj_refresh.jsp';
export const EXTENSION_REFRESH_PATH = '/_dm/s/rt/scripts/ajax_ext.jsp';

/** The reply for a widget that is to stay as it is. */
export const NO_CHANGE = 'null';

export const PAGE_SIZE_ATTRIBUTE = 'data-paginate-page-size';
export const TOTAL_ATTRIBUTE = 'data-paginate-total-elements';
/** Marks the `<template>` that is drawn once for each row. */
export const ROW_TEMPLATE_ATTRIBUTE = 'data-row';

/** No refresh draws more rows than this. */
export const MOST_ROWS = 1000;

const FIELD_PREFIX = 'template#';

export type FilterType = 'ONE_OF' | Operator;

interface FieldFilter {
  filterType: FilterType;
  fieldId: string;
  filterValues: { value: unknown }[];
}

/** What a visitor has chosen for one collection. */
export interface FilterState {
  sortBy?: string;
  sortDirection?: Direction;
  /** By field. */
  filters?: Record<string, FieldFilter>;
  search?: string;
}

export interface DataQuery {
  sort?: { fieldIdentifier: string; direction: Direction };
  filters: { fieldIdentifier: string; filterType: FilterType; value?: unknown }[];
  search?: string;
  page?: Paging;
}

export function toDataQuery({ sortBy, sortDirection = 'asc', filters = {}, search }: FilterState): DataQuery {
  return {
    sort: sortBy ? { fieldIdentifier: FIELD_PREFIX + sortBy, direction: sortDirection } : undefined,
    filters: Object.values(filters).flatMap(({ filterType, fieldId, filterValues }) => {
      const values = filterValues.map(({ value }) => value);
      const sent = filterType === 'ONE_OF' && values.length ? [values] : values;
      return sent.map((value) => ({ fieldIdentifier: FIELD_PREFIX + fieldId, filterType, value }));
    }),
    search: search?.trim() || undefined,
  };
}

/** `pageSize` is the widget's own, for a refresh that names no page. */
export function toQuery({ sort, filters, search, page }: DataQuery, pageSize = MOST_ROWS): Query {
  const nameOf = (identifier: string) => identifier.replace(FIELD_PREFIX, '');
  return {
    filters: filters.map(({ fieldIdentifier, filterType, value }) => ({
      field: nameOf(fieldIdentifier),
      operator: filterType === 'ONE_OF' ? 'IN' : filterType,
      value,
    })),
    sortBy: sort && { field: nameOf(sort.fieldIdentifier), direction: sort.direction },
    search,
    page: { pageNumber: page?.pageNumber ?? 0, pageSize: Math.min(page?.pageSize ?? pageSize, MOST_ROWS) },
  };
}
