import type { InValue } from '@libsql/client/sqlite3';
import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Sqlite, Turn } from './sqlite';
import type { Database } from './tables';

interface Connection extends DatabaseConnection {
  transaction?: Turn;
}

function createConnection(sqlite: Sqlite): Connection {
  return {
    async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
      const run = (turn: Turn) => turn.execute({ sql, args: parameters as InValue[] });
      const lock = query.kind === 'SelectQueryNode' ? 'read' : 'write';
      const { rows, rowsAffected } = await (this.transaction ? run(this.transaction) : sqlite.inTurn(lock, run));
      return { rows: rows.map((row) => ({ ...row }) as Row), numAffectedRows: BigInt(rowsAffected) };
    },
    streamQuery() {
      throw new Error('The SQLite driver cannot stream; read in batches');
    },
  };
}

function createDriver(sqlite: Sqlite): Driver {
  return {
    async init() {},
    acquireConnection: async () => createConnection(sqlite),
    async beginTransaction(connection: Connection) {
      connection.transaction = await sqlite.begin('write');
    },
    commitTransaction: async ({ transaction }: Connection) => transaction?.commit(),
    rollbackTransaction: async ({ transaction }: Connection) => transaction?.end(),
    releaseConnection: async ({ transaction }: Connection) => transaction?.end(),
    destroy: sqlite.close,
  };
}

/** Kysely's own SQLite dialect expects a synchronous driver. */
export const queryBuilderFor = (sqlite: Sqlite): Database =>
  new Kysely({
    plugins: [new CamelCasePlugin()],
    dialect: {
      createDriver: () => createDriver(sqlite),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
