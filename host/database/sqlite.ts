import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createClient, type LibsqlError, type Transaction } from '@libsql/client/sqlite3';

/** Statements that run under one lock. Until `end`, nothing else in this process uses the database. */
export interface Turn extends Pick<Transaction, 'execute' | 'executeMultiple'> {
  commit(): Promise<void>;
  /** Undoes whatever has not been committed. */
  end(): void;
}

/**
 * Every statement runs after one of these has taken its lock. The driver never resets a prepared statement that
 * has met a lock, and from then on reports writes as done that it has not committed. A script leaves nothing behind.
 */
const LOCKS = { read: 'BEGIN; PRAGMA schema_version', write: 'BEGIN IMMEDIATE' };

const LONGEST_WAIT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 25;

/** SQLite's own way of waiting for another program would stop the thread, and with it every page. */
async function retryWhileLocked<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + LONGEST_WAIT_MILLISECONDS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if ((error as LibsqlError).code !== 'SQLITE_BUSY' || performance.now() > deadline) throw error;
      await setTimeout(RETRY_MILLISECONDS);
    }
  }
}

/** One connection to a SQLite file, which its users take in turns. */
export function connectSqlite(file: string) {
  const client = createClient({ url: pathToFileURL(file).href, concurrency: 1 });
  let lastInLine = Promise.resolve();

  /** Resolves with the function that lets the next one in. */
  function queue(): Promise<() => void> {
    const ahead = lastInLine;
    return new Promise((enter) => {
      lastInLine = new Promise((leave) => void ahead.then(() => enter(leave)));
    });
  }

  async function tryTurn(lock: keyof typeof LOCKS): Promise<Turn> {
    const leave = await queue();
    let held: Transaction | undefined;
    function end() {
      try {
        held?.close();
      } finally {
        leave();
      }
    }
    try {
      // The driver lends its connection only with a transaction, and this kind takes no lock.
      const transaction = await client.transaction('deferred');
      held = transaction;
      await transaction.executeMultiple(`ROLLBACK; ${LOCKS[lock]}`);
      return {
        execute: transaction.execute.bind(transaction),
        executeMultiple: (script) => transaction.executeMultiple(script),
        commit: () => transaction.executeMultiple('COMMIT'),
        end,
      };
    } catch (error) {
      end();
      throw error;
    }
  }

  const begin = (lock: keyof typeof LOCKS) => retryWhileLocked(() => tryTurn(lock));

  async function tryPragmas(script: string) {
    const leave = await queue();
    await client.executeMultiple(script).finally(leave);
  }

  return {
    begin,
    async inTurn<Result>(lock: keyof typeof LOCKS, work: (turn: Turn) => Promise<Result>): Promise<Result> {
      const turn = await begin(lock);
      try {
        const result = await work(turn);
        await turn.commit();
        return result;
      } finally {
        turn.end();
      }
    },
    /** For what cannot be done inside a transaction, such as a change of settings. */
    configure: (script: string) => retryWhileLocked(() => tryPragmas(script)),
    async close(): Promise<void> {
      // The driver lets go of the file only as garbage is collected, so the log is folded into it here.
      // If another program is in the way, the log stays and is read at the next opening.
      await tryPragmas('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
      client.close();
    },
  };
}

export type Sqlite = ReturnType<typeof connectSqlite>;
