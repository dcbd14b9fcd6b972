// Copies one site's data between SQLite and PostgreSQL, either way.
import type { Kysely } from 'kysely';
import { InputError } from '../errors';
import type { Store } from './store';
import type { Database, Tables } from './tables';
import { digestOfFile, hasFile } from './upload-files';

type Table = keyof Tables;
type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Each table with its key, after those that it refers to. */
const KEYS: { [Name in Table]: keyof Tables[Name] & string } = {
  submissions: 'id',
  uploads: 'key',
  deliveries: 'id',
  autoReplies: 'digest',
  members: 'id',
  memberSessions: 'digest',
  memberLinks: 'digest',
  pushSender: 'id',
  pushSubscriptions: 'endpoint',
  vitals: 'id',
  owner: 'id',
};
export const TABLES = Object.keys(KEYS) as Table[];
const NUMBERED: Table[] = ['submissions', 'deliveries', 'vitals'];

/** A submission may hold a megabyte. */
const rowsAtOnce = (table: Table) => (table === 'submissions' ? 50 : 1000);

/** Rows by table, and the uploads' files. */
export type Counts = Record<Table | 'files', number>;

async function* batchesOf(database: Database, table: Table) {
  const key = KEYS[table];
  const first = (database as unknown as AnyTables).selectFrom(table).selectAll().orderBy(key).limit(rowsAtOnce(table));
  for (let rows = await first.execute(); rows.length; rows = await first.where(key, '>', rows.at(-1)?.[key]).execute())
    yield rows;
}

export async function countRows(database: Database, table: Table): Promise<number> {
  const all = database.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await all.executeTakeFirstOrThrow()).count;
}

async function copyTable(from: Database, to: Database, table: Table): Promise<number> {
  for await (const rows of batchesOf(from, table))
    await (to as unknown as AnyTables).insertInto(table).values(rows).execute();
  const [had, has] = [await countRows(from, table), await countRows(to, table)];
  if (had !== has) throw new InputError(`${table} has ${had} rows, but its copy has ${has}`);
  return has;
}

/** Each file is read back. One that the owner has deleted is missing from both. */
async function copyFiles(from: Store, to: Store): Promise<number> {
  let count = 0;
  for await (const rows of batchesOf(from.database, 'uploads')) {
    for (const key of rows.map((row) => row.key as string)) {
      if (!(await hasFile(from.files, key))) continue;
      await to.files.write(key, from.files.read(key));
      if ((await digestOfFile(from.files, key)) !== (await digestOfFile(to.files, key)))
        throw new InputError(`The copy of the upload ${key} differs from it`);
      count++;
    }
  }
  return count;
}

/** Both stores must be in a transaction, and `to` empty. Rejects unless the copy proves to be whole. */
export async function copyStore(from: Store, to: Store): Promise<Counts> {
  const counts = {} as Counts;
  for (const table of TABLES) counts[table] = await copyTable(from.database, to.database, table);
  counts.files = await copyFiles(from, to);
  // Late, since it loads the query builder, which a command that stores nothing should not wait for.
  const { copyNumbering } = await import('./numbering');
  for (const table of NUMBERED) await copyNumbering(from, to, table);
  return counts;
}
