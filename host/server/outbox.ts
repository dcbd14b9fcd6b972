import { onAbort } from '../../core/helpers/scope';
import {
  type ChannelName,
  type Delivery,
  dropDeliveriesBefore,
  dropDelivery,
  hurryDeliveries,
  nextDelivery,
  updateDelivery,
} from '../database/deliveries';
import type { Database } from '../database/tables';
import { DeliveryError } from '../errors';
import { oneLine } from '../text/one-line';
import type { Resources } from './resources';

export interface Channel {
  name: ChannelName;
  /** For mail that is of no use once it is late: what has waited so long is dropped. Otherwise it waits for ever. */
  keptMilliseconds?: number;
  /** Any failure is retried, but for a `DeliveryError` that is final. */
  deliver(delivery: Delivery, database: Database): Promise<void>;
}

const FIRST_RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 3_600_000;
const STORAGE_RETRY_MILLISECONDS = 10_000;
/** While anything waits, `porchlight inbox --retry` may make it due. */
const LOOK_AGAIN_MILLISECONDS = 3000;

const retryDelay = (attempts: number) => Math.min(FIRST_RETRY_MILLISECONDS * 4 ** attempts, LONGEST_RETRY_MILLISECONDS);

const describe = ({ message, cause }: Error) =>
  oneLine(cause instanceof Error ? `${message} (${cause.message})` : message);

function afterFailure({ channel, submissionId, recipient, attempts, reached }: Delivery, error: Error) {
  const { isFinal = false, reached: newlyReached = [] } = error instanceof DeliveryError ? error.outcome : {};
  const delay = retryDelay(attempts);
  const lastError = describe(error);
  const subject = `the ${channel} for ${submissionId ? `submission ${submissionId}` : recipient}`;
  const next = isFinal ? 'is parked until "porchlight inbox --retry"' : `is retried in ${delay / 1000} s`;
  console.error(`porchlight: ${subject} failed, and ${next}: ${lastError}`);
  return {
    attempts: attempts + 1,
    dueAt: Date.now() + delay,
    isParked: isFinal ? 1 : 0,
    reached: JSON.stringify([...JSON.parse(reached), ...newlyReached]),
    lastError,
  } as const;
}

/**
 * Works through one channel's deliveries, one at a time. Each is removed only after it has gone out, so a crash in
 * between repeats it. Returns the function to call when there is something new.
 */
export function startOutbox({ name, keptMilliseconds, deliver }: Channel, resources: Resources): () => void {
  const { database: lazy, signal, work } = resources;
  let isRunning = false;
  let hasNews = false;
  /** An outcome that the database has not taken yet. Forgetting it would repeat the delivery. */
  let record: (() => Promise<void>) | undefined;
  let timer: NodeJS.Timeout | undefined;
  onAbort(signal, () => clearTimeout(timer));

  async function attempt(database: Database, delivery: Delivery) {
    try {
      await deliver(delivery, database);
      record = () => dropDelivery(database, delivery.id);
    } catch (error) {
      if (signal.aborted) return;
      const changes = afterFailure(delivery, error as Error);
      record = () => updateDelivery(database, delivery.id, changes);
    }
  }

  /** Resolves with how long to sleep, or with nothing once the outbox is empty. */
  async function deliverWhatIsDue(): Promise<number | undefined> {
    const database = await lazy.open();
    for (;;) {
      await record?.();
      record = undefined;
      const delivery = await nextDelivery(database, name);
      if (!delivery || work.isEnding()) return undefined;
      const now = Date.now();
      const staleBefore = now - (keptMilliseconds ?? Infinity);
      if (delivery.queuedAt < staleBefore) await dropDeliveriesBefore(database, name, staleBefore);
      else if (delivery.isParked) return LOOK_AGAIN_MILLISECONDS;
      else if (delivery.dueAt > now) return Math.min(delivery.dueAt - now, LOOK_AGAIN_MILLISECONDS);
      else await attempt(database, delivery);
    }
  }

  async function wake() {
    hasNews = true;
    if (isRunning || work.isEnding()) return;
    isRunning = true;
    hasNews = false;
    clearTimeout(timer);
    const sleep = await work.track(deliverWhatIsDue()).catch((error) => {
      if (!signal.aborted) console.error(`porchlight: cannot work through the ${name} outbox: ${describe(error)}`);
      return STORAGE_RETRY_MILLISECONDS;
    });
    isRunning = false;
    if (hasNews) wake();
    else if (sleep !== undefined) timer = setTimeout(wake, sleep).unref();
  }

  // A restart usually follows a mended config, so what was waiting is tried at once.
  // Should that fail, `wake` meets the same fault and reports it.
  if (lazy.exists())
    lazy
      .open()
      .then((database) => hurryDeliveries(database, name))
      .then(wake, wake);
  return wake;
}
