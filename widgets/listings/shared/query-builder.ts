import {
  DEFAULT_PAGE_SIZE,
  type Direction,
  type Fields,
  LARGEST_PAGE_SIZE,
  OPERATORS,
  type Operator,
  type Query,
  type QueryResult,
} from '../../../adapters/platform/collections';

export interface QueryBuilder<Data = Fields> {
  /** Repeated conditions must all hold. `BTWN` takes two numbers, and includes both. */
  where(field: string, operator: Operator | Lowercase<Operator>, value: unknown): this;
  orderBy(field: string, direction?: Direction): this;
  /** Another name for `orderBy`. */
  sort(field: string, direction?: Direction): this;
  /** Looks for every word, in any order and case, in all fields but addresses. */
  search(text: string): this;
  select(...fields: (string | string[])[]): this;
  /** Default 50, at most 100. */
  pageSize(size: number): this;
  /** From 0. */
  pageNumber(number: number): this;
  get(): Promise<QueryResult<Data>>;
}

export interface CollectionsApi {
  data<Data = Fields>(name: string): QueryBuilder<Data>;
  storeData<Data = Fields>(name: 'catalog_product' | 'catalog_category'): QueryBuilder<Data>;
}

type RunQuery = (name: string, query: Query) => Promise<QueryResult>;

/** Each step changes the builder and returns it, since scripts both chain their calls and make them one by one. */
function startQuery<Data>(name: string, run: RunQuery): QueryBuilder<Data> {
  let query: Query = { filters: [], page: { pageSize: DEFAULT_PAGE_SIZE, pageNumber: 0 } };
  function change(changes: Partial<Query>) {
    query = { ...query, ...changes };
    return builder;
  }
  const orderBy = (field: string, direction = 'asc') =>
    change({ sortBy: { field, direction: direction.toLowerCase() as Direction } });

  const builder: QueryBuilder<Data> = {
    where(field, name, value) {
      const operator = `${name}`.toUpperCase() as Operator;
      if (!OPERATORS.includes(operator))
        throw new Error(`Unknown operator ${name}; use one of ${OPERATORS.join(', ')}`);
      return change({ filters: [...query.filters, { field, operator, value: value ?? null }] });
    },
    orderBy,
    sort: orderBy,
    search: (search) => change({ search }),
    select: (...fields) => change({ fields: fields.flat() }),
    pageSize: (size) =>
      change({ page: { ...query.page, pageSize: Math.min(size > 0 ? size : DEFAULT_PAGE_SIZE, LARGEST_PAGE_SIZE) } }),
    pageNumber: (number) => change({ page: { ...query.page, pageNumber: Math.max(number, 0) || 0 } }),
    get: () => run(name, query) as Promise<QueryResult<Data>>,
  };
  return builder;
}

export function createCollectionsApi(run: RunQuery): CollectionsApi {
  const data = <Data>(name: string) => startQuery<Data>(name, run);
  return { data, storeData: data };
}
