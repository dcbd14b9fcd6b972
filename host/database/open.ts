import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../errors';
import { MIGRATIONS } from './migrations';
import type { Sqlite, Turn } from './sqlite';
import type { Database } from './tables';

export const databaseFile = (dataFolder: string) => path.join(dataFolder, 'porchlight.sqlite');

const SETTINGS = [
  'PRAGMA journal_mode = WAL',
  // With anything less, a commit that has been acknowledged could be lost to a power cut.
  'PRAGMA synchronous = FULL',
  'PRAGMA foreign_keys = ON',
  // What is erased is overwritten, and not just marked as free.
  'PRAGMA secure_delete = ON',
].join(';');

const readVersion = async (turn: Turn) => Number((await turn.execute('PRAGMA user_version')).rows[0]?.user_version);

/** Brings the schema up to date, wholly or not at all. */
async function migrate(sqlite: Sqlite, steps: string[]): Promise<void> {
  if ((await sqlite.inTurn('read', readVersion)) === steps.length) return;
  await sqlite.inTurn('write', async (turn) => {
    // Read again under the lock, since another process may have just done the work.
    const version = await readVersion(turn);
    if (version > steps.length) {
      throw new Error(`its schema is version ${version} and this Porchlight knows ${steps.length}; upgrade Porchlight`);
    }
    for (const step of steps.slice(version)) await turn.executeMultiple(step);
    await turn.executeMultiple(`PRAGMA user_version = ${steps.length}`);
  });
}

/** Opens the data folder's database, making both if need be. Rejects with an `InputError` that names the cause. */
export async function openDatabase(dataFolder: string, steps = MIGRATIONS): Promise<Database> {
  const file = databaseFile(dataFolder);
  let sqlite: Sqlite | undefined;
  try {
    // Late, so that a command which stores nothing does not wait for them to load.
    const [{ connectSqlite }, { queryBuilderFor }] = await Promise.all([
      import('./sqlite'),
      import('./sqlite-dialect'),
    ]);
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    sqlite = connectSqlite(file);
    await sqlite.configure(SETTINGS);
    await migrate(sqlite, steps);
    return queryBuilderFor(sqlite);
  } catch (error) {
    await sqlite?.close();
    throw new InputError(`Cannot use the database ${file}: ${(error as Error).message}`);
  }
}

/** Erased text lingers in the database's log until that is folded in, which closing any connection does. */
export async function emptyLog(dataFolder: string): Promise<void> {
  const { connectSqlite } = await import('./sqlite');
  await connectSqlite(databaseFile(dataFolder)).close();
}

/** A copy as of one moment, which holds up no writer. The schema stays at its version, so an earlier release can use it. */
export async function copyDatabase(dataFolder: string, toFolder: string): Promise<void> {
  const { connectSqlite } = await import('./sqlite');
  const sqlite = connectSqlite(databaseFile(dataFolder));
  await sqlite.configure(`VACUUM INTO '${databaseFile(toFolder).replaceAll("'", "''")}'`).finally(sqlite.close);
}
