import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type Sqlite from 'better-sqlite3';
import { InputError } from '../errors';
import { MIGRATIONS } from './migrations';

export type Database = Sqlite.Database;

export const databaseFile = (dataFolder: string) => path.join(dataFolder, 'porchlight.sqlite');

/** Brings the schema up to date, wholly or not at all. */
export function migrate(database: Database, steps = MIGRATIONS): void {
  const readVersion = () => database.pragma('user_version', { simple: true }) as number;
  if (readVersion() === steps.length) return;
  database
    .transaction(() => {
      // Read again under the lock, since another process may have just done the work.
      const version = readVersion();
      if (version > steps.length) {
        throw new Error(
          `its schema is version ${version} and this Porchlight knows ${steps.length}; upgrade Porchlight`,
        );
      }
      for (const step of steps.slice(version)) database.exec(step);
      database.pragma(`user_version = ${steps.length}`);
    })
    .immediate();
}

/** The driver is an optional dependency, and an install that runs no scripts leaves it without its binary. */
export async function importDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = await import('better-sqlite3');
    new Driver(':memory:').close();
    return Driver;
  } catch (error) {
    const { code = 'it is not built' } = error as NodeJS.ErrnoException;
    const remedy = code === 'ERR_MODULE_NOT_FOUND' ? 'install better-sqlite3@12' : 'rebuild better-sqlite3';
    throw new InputError(`Storing data needs better-sqlite3 (${code}); run: npm ${remedy}`);
  }
}

/** Opens the data folder's database, making both if need be. Rejects with an `InputError` that names the cause. */
export async function openDatabase(dataFolder: string): Promise<Database> {
  const Driver = await importDriver();
  const file = databaseFile(dataFolder);
  let database: Database | undefined;
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    database = new Driver(file);
    database.pragma('journal_mode = WAL');
    // With anything less, a commit that has been acknowledged could be lost to a power cut.
    database.pragma('synchronous = FULL');
    migrate(database);
    return database;
  } catch (error) {
    database?.close();
    throw new InputError(`Cannot use the database ${file}: ${(error as Error).message}`);
  }
}
