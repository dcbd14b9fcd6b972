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
import { languageOf, prefixOf, requestJson, siteAliasOf } from '../shared/requests';

const COLLECTIONS_KEPT = 20;
const NOT_FOUND = 'Site or collection not found';

export function createReaders(runtime: Runtime) {
  const wholeCollections = createCache<Row[]>(COLLECTIONS_KEPT);

  function notFound(name: string, cause: unknown): Error {
    runtime.log.warn(`could not read the collection ${name}`, cause);
    return new Error(NOT_FOUND);
  }

  async function fetchRows(name: string): Promise<Row[]> {
    if (runtime.settings.staticHost) return (await runtime.load('static-copy')).rowsOf(name);
    const path = wholeCollectionPath(siteAliasOf(runtime), encodeURIComponent(name), languageOf(runtime));
    const { value } = await requestJson<{ value?: string }>(runtime, path);
    return JSON.parse(value || '[]');
  }

  async function fetchPage(name: string, query: Query): Promise<QueryResult> {
    if (runtime.settings.staticHost) return (await runtime.load('static-copy')).runQuery(name, query);
    const path = collectionQueryPath(prefixOf(runtime), siteAliasOf(runtime), encodeURIComponent(name));
    const language = languageOf(runtime) ?? runtime.$site.get().parameters.currentLanguage;
    return requestJson(runtime, path, { searchParams: toSearchParams(query, language) });
  }

  return {
    runQuery: (name: string, query: Query) =>
      fetchPage(name, query).catch((error) => Promise.reject(notFound(name, error))),

    /** Callers share one request. If it fails, the one who made it is told, and the collection is empty from then on. */
    async getCollection<Data = Fields>(name: string): Promise<Row<Data>[]> {
      if (!name) throw new Error('getCollection needs a collectionName');
      let failure: Error | undefined;
      const rows = await wholeCollections.get(`${languageOf(runtime)}/${name}`, () =>
        fetchRows(name).catch((error) => {
          failure = notFound(name, error);
          return [];
        }),
      );
      if (failure) throw failure;
      // Scripts sort and splice what they get.
      return [...rows] as Row<Data>[];
    },
  };
}
