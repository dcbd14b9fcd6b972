// A PostgreSQL server of its own, in a temporary folder, for the tests and the benchmarks.
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { globSync } from 'tinyglobby';
import which from 'which';

/** Debian keeps the server's programs off the PATH. */
const initdb =
  which.sync('initdb', { nothrow: true }) ??
  globSync('*/bin/initdb', { cwd: '/usr/lib/postgresql', absolute: true }).sort().pop();

export const hasPostgres = !!initdb;

/** Below the ports that the system hands out, so that nothing takes ours during a restart. */
const PORTS = [15_000, 30_000] as const;
const PORT_ATTEMPTS = 10;

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

function untilReady(server: ChildProcess): Promise<void> {
  let log = '';
  return new Promise((resolve, reject) => {
    server.stderr?.on('data', (text) => {
      log = log.slice(-2000) + text;
      if (log.includes('ready to accept connections')) resolve();
    });
    server.once('error', reject).once('close', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/** Without `isDurable` it never waits for the disk, which only a power cut could reveal. */
export async function startPostgres({ isDurable = false } = {}) {
  if (!initdb) throw new Error('PostgreSQL is not installed (on Debian: postgresql)');
  const user = unprivileged();
  // Root's own temporary folder may be closed to others.
  const folder = mkdtempSync(path.join(user ? '/tmp' : tmpdir(), 'porchlight-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const running = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  let server: ChildProcess | undefined;
  let port = 0;
  let databases = 0;

  function abandon() {
    server?.kill('SIGQUIT');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', abandon);

  async function start() {
    const settings = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', fsync: isDurable };
    const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const program = path.join(path.dirname(realpathSync(initdb as string)), 'postgres');
    server = spawn(program, ['-D', folder, ...flags], { ...running, stdio: ['ignore', 'ignore', 'pipe'] });
    await untilReady(server);
  }

  /** As in a crash: nothing is wound up, and the next start recovers from the log. */
  async function stop() {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  await promisify(execFile)(
    initdb,
    ['-D', folder, '-U', 'porchlight', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    running,
  );
  for (let attempt = 1; !port; attempt++) {
    port = randomInt(...PORTS);
    await start().catch((error) => {
      if (attempt === PORT_ATTEMPTS || !error.message.includes('could not bind')) throw error;
      port = 0;
    });
  }

  const urlOf = (database: string) => `postgres://porchlight@127.0.0.1:${port}/${database}`;
  return {
    start,
    stop,
    /** Resolves with the address of a new, empty database. */
    async createDatabase(): Promise<string> {
      const name = `test_${++databases}`;
      await queryPostgres(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    async close() {
      await stop();
      process.off('exit', abandon);
      abandon();
    },
  };
}

/** Runs SQL as another program would, and gives the rows. */
export async function queryPostgres(connectionString: string, sql: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}
