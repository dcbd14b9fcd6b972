import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import Tinypool from 'tinypool';

export interface WorkerPool {
  /** `signal` takes the job off the queue, or ends its worker. So does the pool's time limit, with a `TimeoutError`. */
  run<Result>(job: object, signal: AbortSignal): Promise<Result>;
  close(): Promise<void>;
}

const IDLE_MILLISECONDS = 10_000;

/**
 * Processes that start on demand, end when idle, and do not keep this one alive.
 * They are not threads, so that a job which crashes a decoder or runs out of memory costs that job and no more.
 */
export function createWorkerPool(script: URL, workers: number, jobMilliseconds?: number): WorkerPool {
  const pool = new Tinypool({
    filename: script.href,
    runtime: 'child_process',
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: IDLE_MILLISECONDS,
    // Left alone, V8 lets garbage grow to four times a page's trees, and glibc keeps an arena for each encoding thread.
    execArgv: ['--heap-growing-percent=30'],
    env: { ...process.env, MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '262144' },
  });
  // A worker that has no job has died. Unheard, that would end this process, and a job may be waiting for it to start.
  pool.on('error', () => pool.cancelPendingTasks());
  // Tinypool replaces a dead worker only when it is given a job, so what waited in its own queue would wait for ever.
  const inTurn = pLimit(workers);

  async function runNow<Result>(job: object, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const own = new AbortController();
    const signals = [signal, ...(jobMilliseconds ? [AbortSignal.timeout(jobMilliseconds)] : [])];
    const abort = () => own.abort(signals.find(({ aborted }) => aborted)?.reason);
    for (const each of signals) each.addEventListener('abort', abort);
    try {
      return await pool.run(job, { signal: own.signal });
    } catch (error) {
      throw own.signal.reason ?? error;
    } finally {
      for (const each of signals) each.removeEventListener('abort', abort);
    }
  }

  return {
    run(job, signal) {
      setMaxListeners(0, signal);
      return inTurn(() => runNow(job, signal));
    },
    close: () => pool.destroy(),
  };
}
