// What the browser and a server agree on about collections.
import { decodeBase64 } from '../../core/helpers/attributes';

/** `/ms` on the editor's server, `/rts` everywhere else. */
export type CollectionsPrefix = '/rts' | '/ms';

export const wholeCollectionPath = (siteAlias: string, name: string, language?: string) =>
  `/_dm/s/rt/actions/sites/${siteAlias}/collections/${name}${language ? `/${language}` : ''}`;

export const resourcesPath = (prefix: CollectionsPrefix) => `${prefix}/collections/public/client/resources`;

export const collectionQueryPath = (prefix: CollectionsPrefix, siteAlias: string, name: string, form = 'data') =>
  `${prefix}/collections/public/${siteAlias}/runtime/collection/${name}/${form}`;

/** The script that the resources call names puts the query builder in this global's `default`. */
export const API_GLOBAL = 'collections-runtime-api';

export const OPERATORS = ['EQ', 'NE', 'IN', 'NIN', 'GT', 'GTE', 'LT', 'LTE', 'BTWN'] as const;
export type Operator = (typeof OPERATORS)[number];
export type Direction = 'asc' | 'desc';

export const DEFAULT_PAGE_SIZE = 50;
export const LARGEST_PAGE_SIZE = 100;

export type Fields = Record<string, unknown>;

export interface Row<Data = Fields> {
  data: Data;
  /** The numbers and ISO dates behind the cells of a CSV that are typed in another way, such as `1,10 €`. */
  parsed?: Fields;
  page_item_url?: string;
}

export interface Condition {
  field: string;
  operator: Operator;
  value: unknown;
}

export interface Paging {
  pageSize: number;
  /** From 0. */
  pageNumber: number;
}

export interface Query {
  /** A row must meet them all. */
  filters: Condition[];
  sortBy?: { field: string; direction: Direction };
  search?: string;
  /** Default: all of them. */
  fields?: string[];
  page: Paging;
}

export interface QueryResult<Data = Fields> {
  name: string;
  values: Row<Data>[];
  page: Paging & { totalPages: number; totalItems: number };
}

export function toSearchParams({ page, filters, sortBy, search, fields = [] }: Query, language?: string) {
  const parameters = new URLSearchParams({ page: JSON.stringify(page) });
  for (const filter of filters) parameters.append('filters', JSON.stringify(filter));
  if (sortBy) parameters.set('sortBy', JSON.stringify(sortBy));
  for (const field of fields) parameters.append('fields', field);
  if (search) parameters.set('search', search);
  if (language) parameters.set('language', language);
  return parameters;
}

/** The collection that a widget shows: named in plain text, or else in the builder's `data-binding`. */
export function boundCollection(attribute: (name: string) => string | null | undefined): string | undefined {
  try {
    const bindings: { value?: string }[] = JSON.parse(decodeBase64(attribute('data-binding') ?? '') || '[]');
    const names = bindings.map(({ value }) => /^site_collection\.(.+)/i.exec(value ?? '')?.[1]);
    return attribute('data-collection') || names.find(Boolean);
  } catch {
    // Bindings of other kinds are none of our business, readable or not.
    return undefined;
  }
}
