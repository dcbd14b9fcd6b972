// A list's filters, order and page as query parameters, such as `?pots.is.Kind=Mug&pots.sort=Price&page.list=2`.
import { OPERATORS, type Paging } from '../../../adapters/platform/collections';
import { type FilterState, type FilterType, MOST_ROWS } from '../../../adapters/platform/refresh';
import { toNumber } from '../../../core/helpers/attributes';

const TYPES: FilterType[] = ['ONE_OF', ...OPERATORS];
const RANGE_MARK = '..';

const prefixOf = (collection: string) => `${collection.toLowerCase()}.`;
const wordFor = (type: FilterType) => (type === 'ONE_OF' ? 'is' : type.toLowerCase());

function encode(type: FilterType, value: unknown): string {
  if (type === 'ONE_OF') return `${value}`;
  return type === 'BTWN' && Array.isArray(value) ? value.join(RANGE_MARK) : JSON.stringify(value);
}

function decode(type: FilterType, text: string): unknown {
  if (type === 'ONE_OF') return text;
  if (type === 'BTWN') return text.split(RANGE_MARK).map((end) => toNumber(end) ?? (end || null));
  try {
    return JSON.parse(text);
  } catch {
    // Someone who types an address leaves the quotes off a word.
    return text;
  }
}

/** The parameters that stand for a state. The same state always gives the same list. */
export function parametersOf(collection: string, state: FilterState = {}): [string, string][] {
  const { filters = {}, search, sortBy, sortDirection } = state;
  const pairs = [
    ...Object.values(filters).flatMap(({ filterType, fieldId, filterValues }) =>
      filterValues.map(({ value }) => [`${wordFor(filterType)}.${fieldId}`, encode(filterType, value)]),
    ),
    ['search', search?.trim()],
    [sortDirection === 'desc' ? 'sortdown' : 'sort', sortBy],
  ];
  return pairs.flatMap(([name, value]) => (value ? [[prefixOf(collection) + name, value]] : []));
}

function* ownParameters(collection: string, query: URLSearchParams) {
  const prefix = prefixOf(collection);
  for (const [name, text] of query) {
    const [word, ...field] = name.startsWith(prefix) ? name.slice(prefix.length).split('.') : [];
    const filterType = field.length ? TYPES.find((type) => wordFor(type) === word) : undefined;
    if (filterType || /^(search|sort|sortdown)$/.test(word ?? '')) {
      yield { name, text, word, filterType, fieldId: field.join('.') };
    }
  }
}

export function stateInAddress(collection: string): FilterState | undefined {
  let state: FilterState | undefined;
  for (const { text, word, filterType, fieldId } of ownParameters(collection, new URLSearchParams(location.search))) {
    if (filterType) {
      const filterValues = [...(state?.filters?.[fieldId]?.filterValues ?? []), { value: decode(filterType, text) }];
      state = { ...state, filters: { ...state?.filters, [fieldId]: { filterType, fieldId, filterValues } } };
    } else if (word === 'search') state = { ...state, search: text };
    else state = { ...state, sortBy: text, sortDirection: word === 'sort' ? 'asc' : 'desc' };
  }
  return state;
}

/** `pageSize` is the list's own. */
export function pageInAddress(listId: string, pageSize: number): Paging | undefined {
  const query = new URLSearchParams(location.search);
  const [page = 0, rows = 0] = ['page', 'rows'].map((word) => Math.floor(Number(query.get(`${word}.${listId}`))));
  if (rows > pageSize) return { pageSize: Math.min(rows, MOST_ROWS), pageNumber: 0 };
  return page > 1 && Number.isSafeInteger(page) ? { pageSize, pageNumber: page - 1 } : undefined;
}

export interface ShownList {
  collection: string;
  state?: FilterState;
  id: string;
  pageSize?: number;
  page?: Paging;
}

/** The page's address with what a list shows, and with everything else that it had. */
export function addressShowing({ collection, state, id, pageSize, page }: ShownList): string {
  const url = new URL(location.href);
  const query = url.searchParams;
  const own = [...ownParameters(collection, query)].map(({ name }) => name);
  for (const name of [...own, `page.${id}`, `rows.${id}`]) if (query.has(name)) query.delete(name);
  for (const [name, value] of parametersOf(collection, state)) query.append(name, value);
  if (page?.pageNumber) query.set(`page.${id}`, `${page.pageNumber + 1}`);
  else if (page && pageSize && page.pageSize > pageSize) query.set(`rows.${id}`, `${page.pageSize}`);
  return url.href;
}
