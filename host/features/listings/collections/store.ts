import { findRows, pageOf } from '../../../../adapters/platform/collection-query';
import type { Fields, Query, QueryResult, Row } from '../../../../adapters/platform/collections';
import { shownTextFor } from '../../../../adapters/platform/row-template';
import { createCache } from '../../../../core/helpers/cache';
import { InputError } from '../../../errors';
import { findDataFile, listDataFolder, readDataFile } from '../../../site/data-files';
import { revisionOf, type SiteFile } from '../../../site/files';
import type { OpenedSite } from '../../../site/site';
import { oneLine } from '../../../text/one-line';
import { decodeCsv, readCsv } from './read-csv';

const FOLDER = 'collections';
const EXTENSION = /\.(csv|json)$/i;
const QUERIES_KEPT = 20;

export interface Collection {
  rows: Row[];
  /** With a row's `template`, a search looks through what that shows. */
  query(query: Query, template?: string): Promise<QueryResult>;
}

export interface CollectionStore {
  names(): Promise<string[]>;
  /** A file is read once, and again only when it has changed. Rejects with an `InputError` for a faulty one. */
  find(name: string, language?: string): Promise<Collection | undefined>;
}

const isRecord = (value: unknown): value is Fields => !!value && typeof value === 'object' && !Array.isArray(value);
const comparable = (name: string) => name.normalize().toLowerCase();

/** A list of records, or a saved reply of the platform's. */
function readJson(text: string): Row[] {
  const json = JSON.parse(text);
  const records: unknown = Array.isArray(json) ? json : json?.values;
  if (!Array.isArray(records)) throw new InputError('expected a list of rows, such as [{ "Name": "Mug" }]');
  const faulty = records.findIndex((record) => !isRecord(record));
  if (faulty >= 0) throw new InputError(`row ${faulty + 1} is not an object`);
  return records.map((record) =>
    isRecord(record.data) ? { data: record.data, page_item_url: record.page_item_url } : { data: record },
  );
}

/** Widgets look for a row's address both beside its fields and among them. */
function withAddress(row: Row): Row {
  const url = row.page_item_url || row.data.page_item_url;
  return url ? { ...row, data: { ...row.data, page_item_url: `${url}` }, page_item_url: `${url}` } : row;
}

function createCollection(name: string, rows: Row[]): Collection {
  // Turning a page repeats the query, and must not sort everything again.
  const found = createCache<Row[]>(QUERIES_KEPT);
  return {
    rows,
    async query(query, template) {
      const key = JSON.stringify([query.filters, query.search, query.sortBy, query.search && template]);
      return pageOf(
        name,
        await found.get(key, async () => findRows(rows, query, template ? shownTextFor(template) : undefined)),
        query,
      );
    },
  };
}

export function createCollectionStore(site: OpenedSite): CollectionStore {
  const loaded = new Map<string, { revision: string; collection: Promise<Collection> }>();
  const fileNames = async () => (await listDataFolder(site, FOLDER)).filter((name) => EXTENSION.test(name));
  const nameOf = (fileName: string) => fileName.replace(EXTENSION, '');

  function readRows(file: SiteFile): Promise<Row[]> {
    if (!/\.csv$/i.test(file.path)) return readDataFile(file, readJson);
    const warn = (message: string) => console.warn(`porchlight: ${file.path}: ${oneLine(message)}`);
    return readDataFile(
      file,
      (text) => readCsv(text, warn),
      (bytes) => decodeCsv(bytes, site.config.csvEncoding),
    );
  }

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
        const collection = readRows(file).then((rows) => createCollection(nameOf(fileName), rows.map(withAddress)));
        loaded.set(fileName, { revision, collection });
      }
      return loaded.get(fileName)?.collection;
    },
  };
}
