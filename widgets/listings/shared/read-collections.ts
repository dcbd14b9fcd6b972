import {
  collectionQueryPath,
  type Fields,
  type Query,
  type QueryResult,
  type Row,
  toSearchParams,
  wholeCollectionPath,
} from '../../../adapters/platform/collections';
import { createCache } from '../../../core/helpers/cache';
import type { Runtime } from '../../../core/types';
import { type CollectionsApi, createCollectionsApi } from './query-builder';
import { languageOf, prefixOf, requestJson, siteAliasOf } from './requests';

const COLLECTIONS_KEPT = 20;
const NOT_FOUND = 'Site or collection not found';

function notFound({ log }: Runtime, name: string, cause: unknown): Error {
  log.warn(`could not read the collection ${name}`, cause);
  return new Error(NOT_FOUND);
}

export function createQueries(runtime: Runtime): CollectionsApi {
  async function fetchPage(name: string, query: Query): Promise<QueryResult> {
    if (runtime.settings.staticHost) return (await runtime.load('static-copy')).runQuery(name, query);
    const path = collectionQueryPath(prefixOf(runtime), siteAliasOf(runtime), encodeURIComponent(name));
    const language = languageOf(runtime) ?? runtime.$site.get().parameters.currentLanguage;
    return requestJson(runtime, path, { searchParams: toSearchParams(query, language) });
  }

  return createCollectionsApi((name, query) =>
    fetchPage(name, query).catch((error) => Promise.reject(notFound(runtime, name, error))),
  );
}

/** Callers share one request. If it fails, the one who made it is told, and the collection is empty from then on. */
export function createRowReader(runtime: Runtime) {
  const wholeCollections = createCache<Row[]>(COLLECTIONS_KEPT);

  async function fetchRows(name: string): Promise<Row[]> {
    if (runtime.settings.staticHost) return (await runtime.load('static-copy')).rowsOf(name);
    const path = wholeCollectionPath(siteAliasOf(runtime), encodeURIComponent(name), languageOf(runtime));
    const { value } = await requestJson<{ value?: string }>(runtime, path);
    return JSON.parse(value || '[]');
  }

  return async <Data = Fields>(name: string): Promise<Row<Data>[]> => {
    if (!name) throw new Error('getCollection needs a collectionName');
    let failure: Error | undefined;
    const rows = await wholeCollections.get(`${languageOf(runtime)}/${name}`, () =>
      fetchRows(name).catch((error) => {
        failure = notFound(runtime, name, error);
        return [];
      }),
    );
    if (failure) throw failure;
    // Scripts sort and splice what they get.
    return [...rows] as Row<Data>[];
  };
}
