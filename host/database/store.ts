import { existsSync } from 'node:fs';
import { InputError } from '../errors';
import { databaseFile, openDatabase } from './open';
import { type DataPlace, schemaOf } from './place';
import { uploadsInPostgres } from './postgres/upload-files';
import { openForReading } from './read';
import type { Database } from './tables';
import { type UploadFiles, uploadsInFolder } from './upload-files';

/** All that one site has stored. */
export interface Store {
  place: DataPlace;
  database: Database;
  files: UploadFiles;
}

// Late, so that a host on SQLite never loads the driver.
export const loadPostgres = () => import('./postgres/open');

/** Makes the database if need be. Rejects with an `InputError` that names the cause. */
export async function openDatabaseAt(place: DataPlace, { isReading = false } = {}): Promise<Database> {
  if (place.postgresUrl) return (await loadPostgres()).openPostgres(place.postgresUrl, schemaOf(place));
  return (isReading ? openForReading : openDatabase)(place.folder);
}

export const uploadFilesAt = ({ folder, postgresUrl }: DataPlace, open: () => Promise<Database>): UploadFiles =>
  postgresUrl ? uploadsInPostgres(open) : uploadsInFolder(folder);

const storeOn = (place: DataPlace, database: Database): Store => ({
  place,
  database,
  files: uploadFilesAt(place, async () => database),
});

/** Opens a store for as long as `work` takes. */
export async function withStore<Result>(
  place: DataPlace,
  work: (store: Store) => Promise<Result>,
  options?: { isReading?: boolean },
): Promise<Result> {
  const database = await openDatabaseAt(place, options);
  try {
    return await work(storeOn(place, database));
  } catch (error) {
    // The disk's faults and SQLite's have a code, and are the owner's to mend.
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`${place.folder}: ${message}`) : error;
  } finally {
    await database.destroy();
  }
}

export const inTransaction = <Result>(store: Store, work: (store: Store) => Promise<Result>) =>
  store.database.transaction().execute((transaction) => work(storeOn(store.place, transaction)));

/** The rows stay as they were at the start. On SQLite, that is because writers wait. */
export const inSnapshot = <Result>(store: Store, work: (store: Store) => Promise<Result>) =>
  store.database
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute((transaction) => work(storeOn(store.place, transaction)));

/** Whether a host has anything to open. In PostgreSQL, another host may store something at any moment. */
export const hasDatabase = ({ postgresUrl, folder }: DataPlace) => !!postgresUrl || existsSync(databaseFile(folder));
