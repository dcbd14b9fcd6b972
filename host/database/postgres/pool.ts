import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { InputError } from '../../errors';

const CONNECTIONS = 10;
/** As long as a send waits for a locked SQLite file. */
const CONNECT_MILLISECONDS = 5000;
/** A server that has vanished closes no connection. */
const QUERY_MILLISECONDS = 20_000;
/** After a server has been waited for in vain, a hundred sites need not each wait in turn. */
const REST_MILLISECONDS = 1000;

/** Only the message is kept: the rest of a server's error can quote a visitor's row. */
const explain = ({ message, code }: NodeJS.ErrnoException) =>
  new InputError(`Cannot use PostgreSQL: ${message || code}`);

/** SQLite's text can hold a NUL, and PostgreSQL's cannot. */
const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

/** A connection is never used again after a failure, since it may be left inside a transaction that nobody commits. */
function lend(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  async function query(text: string, values: unknown[]) {
    if (failure) throw failure;
    return client.query(text, values.map(storable)).catch((error) => {
      failure = explain(error);
      throw failure;
    });
  }
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

function createPool(connectionString: string): PostgresPool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    fallback_application_name: 'porchlight',
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    query_timeout: QUERY_MILLISECONDS,
    allowExitOnIdle: true,
  });
  // Unheard, a lost connection would end the process. Whoever needs the database next meets the fault and reports it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  let rest: { until: number; failure: Error } | undefined;

  return {
    async connect() {
      const start = performance.now();
      if (rest && start < rest.until) throw rest.failure;
      return pool.connect().then(lend, (error) => {
        const failure = explain(error);
        const now = performance.now();
        if (now - start > REST_MILLISECONDS) rest = { until: now + REST_MILLISECONDS, failure };
        throw failure;
      });
    },
    // Other sites go on using it, and idle connections close by themselves.
    async end() {},
  };
}

const pools = new Map<string, PostgresPool>();

/** All sites of a process share its connections. */
export function poolFor(url: string): PostgresPool {
  const pool = pools.get(url) ?? createPool(url);
  pools.set(url, pool);
  return pool;
}
