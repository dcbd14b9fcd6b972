// The built host in a process of its own, which a benchmark can measure or kill.
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';

/** Loaded before the host, and removed from the flags that its workers would inherit. */
const REPORTER = `process.execArgv = []; process.on('message', () => process.send(process.cpuUsage())); process.channel.unref();`;

/** `args` follow `porchlight serve`. Only a `databaseUrl` that is given here is used. */
export async function spawnHost(args: string[], { databaseUrl = '', isQuiet = false } = {}) {
  const child = fork('dist/cli.js', ['serve', '--port', '0', ...args], {
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(REPORTER)}`],
    env: { ...process.env, PORCHLIGHT_DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', isQuiet ? 'ignore' : 'inherit', 'ipc'],
  });
  process.once('exit', () => child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const url = /http:\S+/.exec(`${await Promise.race([once(child.stdout as Readable, 'data'), exited])}`)?.[0];
  if (!url) throw new Error('The host did not start');

  return {
    url,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
    /** Processor time so far, on all its threads. */
    async microseconds(): Promise<number> {
      child.send('');
      const [{ user, system }] = await once(child, 'message');
      return user + system;
    },
    /** Resident, in the host and its workers together. */
    async megabytes(): Promise<number> {
      const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
      const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
      const own = rows.filter(([id, parent]) => id === child.pid || parent === child.pid);
      return Math.round((own.reduce((sum, row) => sum + (row[2] ?? 0), 0) * 1024) / 1_000_000);
    },
  };
}

export type HostProcess = Awaited<ReturnType<typeof spawnHost>>;
