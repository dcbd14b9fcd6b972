import { useEffect, useState } from 'react';
import type { Fields, Paging, Query, QueryResult, Row } from '../../../adapters/platform/collections';
import type { FilterState } from '../../../adapters/platform/refresh';
import { useService, useSiteContext } from '../../../adapters/react/public/site';
import { useSource } from '../../../adapters/react/public/sources';
import type { Services } from '../../../generated/public-types';
import { loaders } from './loaders';

export type CollectionQuery = Partial<Omit<Query, 'page'> & Paging>;

export interface CollectionState<Data = Fields> {
  status: 'loading' | 'ready' | 'failed';
  /** While another query loads, these are still the last one's. */
  rows: Row<Data>[];
  page?: QueryResult['page'];
  error?: Error;
}

const NO_ROWS: never[] = [];
const UNFILTERED: FilterState = {};

function runQuery<Data>({ api }: Services['collections'], name: string, query: CollectionQuery) {
  const { filters = [], sortBy, search, fields, pageSize = 0, pageNumber = 0 } = query;
  const builder = api.data<Data>(name).pageSize(pageSize).pageNumber(pageNumber);
  for (const { field, operator, value } of filters) builder.where(field, operator, value);
  if (sortBy) builder.orderBy(sortBy.field, sortBy.direction);
  if (search) builder.search(search);
  if (fields) builder.select(fields);
  return builder.get();
}

/** One page of a collection. `query` is compared by content, and the reply to the newest one wins. */
export function useCollection<Data = Fields>(name: string, query: CollectionQuery = {}): CollectionState<Data> {
  const runtime = useSiteContext({ name: 'useCollection', loaders });
  const request = JSON.stringify([name, query]);
  const [last, setLast] = useState<{ request: string; state: CollectionState<Data> }>();

  useEffect(() => {
    let isWanted = true;
    const settle = (state: CollectionState<Data>) => isWanted && setLast({ request, state });
    runtime
      .load('collections')
      .then((library) =>
        isWanted ? runQuery<Data>(library, ...(JSON.parse(request) as [string, CollectionQuery])) : undefined,
      )
      .then(
        (result) => result && settle({ status: 'ready', rows: result.values, page: result.page }),
        (error) => settle({ status: 'failed', rows: NO_ROWS, error }),
      );
    return () => {
      isWanted = false;
    };
  }, [runtime, request]);

  if (last?.request === request) return last.state;
  return { status: 'loading', rows: last?.state.rows ?? NO_ROWS, page: last?.state.page };
}

/** What the visitor has chosen for a collection, shared with the page's own filters and lists. */
export function useCollectionFilters(name: string): {
  state: FilterState;
  /** There once the library has loaded. Each takes the collection's name first. */
  actions?: Pick<Services['collections'], 'setFilter' | 'setSort' | 'setSearch' | 'clearFilters'>;
} {
  const actions = useService('collections', useSiteContext({ name: 'useCollectionFilters', loaders }));
  return { actions, state: useSource(actions?.$filters, (store) => store.get()[name] ?? UNFILTERED, UNFILTERED) };
}
