import { createHash } from 'node:crypto';
import {
  CamelCasePlugin,
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  sql,
  type TransactionSettings,
} from 'kysely';
import { InputError } from '../../errors';
import { SCHEMA_PREFIX } from '../place';
import type { Database, Tables } from '../tables';
import { POSTGRES_MIGRATIONS } from './migrations';
import { poolFor } from './pool';

const VERSION_TABLE = 'porchlight_version';

/**
 * One site's transactions take turns, as SQLite's do, so that a query means the same on both. A host that dies in the
 * middle of one holds up the others only until the server gives up on it.
 */
function beginInTurn(schema: string): CompiledQuery {
  const lock = createHash('sha256').update(schema).digest().readBigInt64BE();
  return CompiledQuery.raw(`BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT pg_advisory_xact_lock(${lock})`);
}

function queryBuilderFor(url: string, schema: string): Database {
  const begin = beginInTurn(schema);
  class Dialect extends PostgresDialect {
    override createDriver(): Driver {
      const driver = super.createDriver();
      const beginAsAsked = driver.beginTransaction.bind(driver);
      driver.beginTransaction = async (connection: DatabaseConnection, settings: TransactionSettings) => {
        await (settings.accessMode === 'read only'
          ? beginAsAsked(connection, settings)
          : connection.executeQuery(begin));
      };
      return driver;
    }
  }
  const dialect = new Dialect({ pool: poolFor(url) });
  return new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] }).withSchema(schema);
}

/** The schemas that hold a site's data. */
async function schemasIn(database: Database): Promise<string[]> {
  const { rows } = await sql<{ schemaname: string }>`
    SELECT schemaname FROM pg_tables WHERE tablename = ${VERSION_TABLE} ORDER BY schemaname`.execute(database);
  return rows.map(({ schemaname }) => schemaname);
}

export const listSchemas = (url: string) => schemasIn(queryBuilderFor(url, SCHEMA_PREFIX));

async function readVersion(database: Database, schema: string): Promise<number> {
  if (!(await schemasIn(database)).includes(schema)) return 0;
  const { rows } = await sql<{ version: number }>`
    SELECT version FROM ${sql.raw(`"${schema}".${VERSION_TABLE}`)}`.execute(database);
  return rows[0]?.version ?? 0;
}

/** Brings the schema up to date, wholly or not at all. */
async function migrate(database: Database, schema: string, steps: string[]): Promise<void> {
  if ((await readVersion(database, schema)) === steps.length) return;
  await database.transaction().execute(async (transaction) => {
    // Read again under the lock, since another host may have just done the work.
    const version = await readVersion(transaction, schema);
    if (version > steps.length) {
      throw new InputError(
        `PostgreSQL's schema ${schema} is version ${version} and this Porchlight knows ${steps.length}; upgrade Porchlight`,
      );
    }
    const run = (script: string) => sql.raw(script).execute(transaction);
    await run(`SET LOCAL search_path = "${schema}"`);
    if (!version) {
      await run(`CREATE SCHEMA IF NOT EXISTS "${schema}"; CREATE TABLE ${VERSION_TABLE} AS SELECT 0 AS version`);
    }
    for (const step of steps.slice(version)) await run(step);
    await run(`UPDATE ${VERSION_TABLE} SET version = ${steps.length}`);
  });
}

/** Opens one site's schema, making it if need be. `schema` must come from `schemaOf`, which gives only safe names. */
export async function openPostgres(url: string, schema: string, steps = POSTGRES_MIGRATIONS): Promise<Database> {
  const database = queryBuilderFor(url, schema);
  await migrate(database, schema, steps);
  return database;
}
