// Keeps the parsing of pages off the thread that answers requests. All sites of a process share the workers.
import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { InputError } from '../../../errors';
import { createWorkerPool } from '../../../pages/worker-pool';
import { revisionOf } from '../../../site/files';
import { explainOversize } from '../../../site/limits';
import type { PageTask, TaskInput } from '../../../site/site';
import { type OpenedSite, portableSiteOf } from '../../../site/site';
import { type Order, type Outcome, type Parcel, pack, unpack } from './messages';
import { isAwaitedBySends, nameOfTask, runTask } from './tasks';

/** Up to here a parse takes milliseconds, and starting a worker takes half a second. */
const SMALL_BYTES = 32_000;
const LARGE_BYTES = 2_000_000;
/** The largest page has taken a minute and a half on an overloaded machine. */
const TASK_SECONDS = 300;
const FAILURES_KEPT = 1000;
const REST_AFTER_FAILURE_MILLISECONDS = 600_000;
/** One core is left to the host itself. */
const USUAL_WORKERS = Math.min(Math.max(availableParallelism() - 1, 1), 4);

// The host is bundled into `dist/`, beside that file.
const poolOf = (workers: number) =>
  createWorkerPool(new URL('page-worker.js', import.meta.url), workers, TASK_SECONDS * 1000);

/** Three queues, so that no page waits for a huge one, only one huge one is in memory, and no send waits for either. */
const POOLS = { usual: poolOf(USUAL_WORKERS), large: poolOf(1), sends: poolOf(1) };

const faults = new LRUCache<string, string>({ max: FAILURES_KEPT, ttl: REST_AFTER_FAILURE_MILLISECONDS });

let lastTurn = Promise.resolve();
/** Small tasks start one to a turn of the event loop, so that requests are read between them. */
const nextTurn = () => (lastTurn = lastTurn.then(() => setImmediate()));

async function runInWorker(queue: keyof typeof POOLS, order: Order, signal: AbortSignal): Promise<Outcome> {
  const attempt = () => POOLS[queue].run<Parcel>(pack(order), signal);
  const isTimeUp = ({ name }: Error) => name === 'TimeoutError';
  try {
    // Once more, since a worker can also be ended from outside, through no fault of the page.
    return unpack(await attempt().catch((error) => (isTimeUp(error) ? Promise.reject(error) : attempt())));
  } catch (error) {
    if (signal.aborted) return { mishap: new Error('The site has been closed') };
    const cause = isTimeUp(error as Error)
      ? `it takes over ${TASK_SECONDS} seconds`
      : `its worker ended twice, most likely for lack of memory (${(error as Error).message})`;
    return { fault: `Cannot read ${order.input.file.path}: ${cause}` };
  }
}

/** The same site, with its tasks done by workers until `signal` aborts. A file that fails one is left alone for a while. */
export function withPageWorkers(opened: OpenedSite, signal: AbortSignal): OpenedSite {
  const siteId = randomUUID();
  const site: OpenedSite = { ...opened, offload };

  async function offload<Input extends TaskInput, Result>(task: PageTask<Input, Result>, input: Input) {
    const name = nameOfTask(task);
    const size = input.text?.length ?? input.file.size;
    const key = `${siteId} ${name} ${size} ${revisionOf(input.file)}`;
    const oversize = explainOversize(input.file.size);
    const knownFault = oversize ? `Cannot read ${input.file.path}: ${oversize}` : faults.get(key);
    if (knownFault) throw new InputError(knownFault);

    const queue = isAwaitedBySends(task) ? 'sends' : size > LARGE_BYTES ? 'large' : 'usual';
    const outcome = await (size <= SMALL_BYTES
      ? nextTurn().then(() => runTask(name, site, input))
      : runInWorker(queue, { siteId, site: portableSiteOf(opened), task: name, input }, signal));
    if ('result' in outcome) return outcome.result as Result;
    if ('mishap' in outcome) throw outcome.mishap;
    faults.set(key, outcome.fault);
    throw new InputError(outcome.fault);
  }

  return site;
}
