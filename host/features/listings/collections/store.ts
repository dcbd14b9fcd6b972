import { findRows, pageOf } from '../../../../adapters/platform/collection-query';
import type { Fields, Query, QueryResult, Row } from '../../../../adapters/platform/collections';
import { createCache } from '../../../../core/helpers/cache';
import { InputError } from '../../../errors';
import { findDataFile, listDataFolder, readDataFile } from '../../../site/data-files';
import { revisionOf } from '../../../site/files';
import type { OpenedSite } from '../../../site/site';
import { readCsv } from './read-csv';

const FOLDER = 'collections';
const EXTENSION = /\.(csv|json)$/i;
const QUERIES_KEPT = 20;

export interface Collection {
  rows: Row[];
  query(query: Query): Promise<QueryResult>;
}

export interface CollectionStore {
  names(): Promise<string[]>;
  /** A file is read once, and again only when it has changed. Rejects with an `InputError` for a faulty one. */
  find(name: string, language?: string): Promise<Collection | undefined>;
}

const isRecord = (value: unknown): value is Fields => !!value && typeof value === 'object' && !Array.isArray(value);
const comparable = (name: string) => name.normalize().toLowerCase();

/** A list of records, or a saved reply of the platform's. */
function readJson(text: string): Fields[] {
  const json = JSON.parse(text);
  const records: unknown = Array.isArray(json) ? json : json?.values;
  if (!Array.isArray(records)) throw new InputError('expected a list of rows, such as [{ "Name": "Mug" }]');
  const faulty = records.findIndex((record) => !isRecord(record));
  if (faulty >= 0) throw new InputError(`row ${faulty + 1} is not an object`);
  return records;
}

function toRow({ page_item_url: url, ...fields }: Fields): Row {
  return { data: isRecord(fields.data) ? fields.data : fields, page_item_url: url ? `${url}` : undefined };
}

function createCollection(name: string, rows: Row[]): Collection {
  // Turning a page repeats the query, and must not sort everything again.
  const found = createCache<Row[]>(QUERIES_KEPT);
  return {
    rows,
    async query(query) {
      const key = JSON.stringify([query.filters, query.search, query.sortBy]);
      return pageOf(name, await found.get(key, async () => findRows(rows, query)), query);
    },
  };
}

export function createCollectionStore(site: OpenedSite): CollectionStore {
  const loaded = new Map<string, { revision: string; collection: Promise<Collection> }>();
  const fileNames = async () => (await listDataFolder(site, FOLDER)).filter((name) => EXTENSION.test(name));
  const nameOf = (fileName: string) => fileName.replace(EXTENSION, '');

  return {
    names: async () => [...new Set((await fileNames()).map((fileName) => comparable(nameOf(fileName))))],
    async find(name, language) {
      // The name in a request only picks from the folder's listing, and never becomes a path.
      const available = await fileNames();
      const named = (wanted: string) => available.find((other) => comparable(nameOf(other)) === comparable(wanted));
      const fileName = (language && named(`${name}.${language}`)) || named(name);
      const file = fileName && (await findDataFile(site, `${FOLDER}/${fileName}`));
      if (!file) return undefined;

      const revision = revisionOf(file);
      if (loaded.get(fileName)?.revision !== revision) {
        const records = readDataFile(file, /\.csv$/i.test(fileName) ? readCsv : readJson);
        const collection = records.then((list) => createCollection(nameOf(fileName), list.map(toRow)));
        loaded.set(fileName, { revision, collection });
      }
      return loaded.get(fileName)?.collection;
    },
  };
}
