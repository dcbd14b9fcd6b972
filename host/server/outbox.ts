import { randomUUID } from 'node:crypto';
import { onAbort } from '../../core/helpers/scope';
import {
  type ChannelName,
  type Delivery,
  dropDeliveriesBefore,
  dropDelivery,
  hurryDeliveries,
  leaseDelivery,
  NO_LEASE,
  nextDelivery,
  updateLeased,
} from '../database/deliveries';
import type { Database } from '../database/tables';
import { DeliveryError } from '../errors';
import { oneLine } from '../text/one-line';
import { logPrefix } from './json-log';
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
/** Even with nothing to do, since another host may have died and left some. */
const IDLE_MILLISECONDS = 10_000;
const LEASE_MILLISECONDS = 20_000;
const RENEWAL_MILLISECONDS = 4000;
const RECORD_RETRY_MILLISECONDS = 1000;
/** No lease can be renewed while the database is away. When it is back, their holders get this long to do so. */
const RECOVERY_MILLISECONDS = 2 * RENEWAL_MILLISECONDS;
/** While anything waits, `porchlight inbox --retry` may make it due. */
const LOOK_AGAIN_MILLISECONDS = 3000;

const retryDelay = (attempts: number) => Math.min(FIRST_RETRY_MILLISECONDS * 4 ** attempts, LONGEST_RETRY_MILLISECONDS);

const describe = ({ message, cause }: Error) =>
  oneLine(cause instanceof Error ? `${message} (${cause.message})` : message);

function afterFailure({ channel, submissionId, recipient, attempts, reached }: Delivery, error: Error, prefix: string) {
  const { isFinal = false, reached: newlyReached = [] } = error instanceof DeliveryError ? error.outcome : {};
  const delay = retryDelay(attempts);
  const lastError = describe(error);
  const subject = `the ${channel} for ${submissionId ? `submission ${submissionId}` : recipient}`;
  const next = isFinal ? 'is parked until "porchlight inbox --retry"' : `is retried in ${delay / 1000} s`;
  console.error(`${prefix} ${subject} failed, and ${next}: ${lastError}`);
  return {
    attempts: attempts + 1,
    dueAt: Date.now() + delay,
    isParked: isFinal ? 1 : 0,
    reached: JSON.stringify([...JSON.parse(reached), ...newlyReached]),
    lastError,
    ...NO_LEASE,
  } as const;
}

/**
 * Works through one channel's deliveries, one at a time. Each is leased, so that no other host sends it meanwhile. It
 * is removed only after it has gone out, so a crash in between repeats it. Returns the function to call when there is
 * something new.
 */
export function startOutbox({ name, keptMilliseconds, deliver }: Channel, resources: Resources): () => void {
  const { database: lazy, signal, work } = resources;
  const prefix = logPrefix(resources.place.name);
  let isRunning = false;
  let hasNews = false;
  let isFailing = false;
  let takesOverAt = 0;
  /** An outcome that the database has not taken yet. Forgetting it would repeat the delivery. */
  let record: (() => Promise<void>) | undefined;
  let timer: NodeJS.Timeout | undefined;
  onAbort(signal, () => clearTimeout(timer));

  async function attempt(database: Database, due: Delivery) {
    const leaseEnd = () => ({ leasedUntil: Date.now() + LEASE_MILLISECONDS });
    const delivery = await leaseDelivery(database, due, { leasedBy: randomUUID(), ...leaseEnd() });
    if (!delivery) return;
    // A database that fails here is met again, and reported, when the outcome is recorded.
    const renew = () => updateLeased(database, delivery, leaseEnd()).catch(() => undefined);
    const renewals = setInterval(renew, RENEWAL_MILLISECONDS).unref();
    try {
      await deliver(delivery, database);
      record = () => dropDelivery(database, delivery.id);
    } catch (error) {
      const changes = signal.aborted ? NO_LEASE : afterFailure(delivery, error as Error, prefix);
      record = () => updateLeased(database, delivery, changes);
    } finally {
      clearInterval(renewals);
    }
  }

  /** Resolves with how long to sleep. */
  async function deliverWhatIsDue(): Promise<number> {
    if (!lazy.exists()) return IDLE_MILLISECONDS;
    const database = await lazy.open();
    for (;;) {
      await record?.();
      record = undefined;
      const now = Date.now();
      if (isFailing) takesOverAt = now + RECOVERY_MILLISECONDS;
      const delivery = await nextDelivery(database, name, now < takesOverAt ? NO_LEASE.leasedUntil : now);
      isFailing = false;
      if (!delivery || work.isEnding()) return IDLE_MILLISECONDS;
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
      if (!signal.aborted && !isFailing)
        console.error(`${prefix} cannot work through the ${name} outbox: ${describe(error)}`);
      isFailing = true;
      return record ? RECORD_RETRY_MILLISECONDS : IDLE_MILLISECONDS;
    });
    isRunning = false;
    if (hasNews) wake();
    else if (!work.isEnding()) timer = setTimeout(wake, sleep).unref();
  }

  // A restart usually follows a mended config, so what was waiting is tried at once.
  // Should that fail, `wake` meets the same fault and reports it.
  const hurry = async () => lazy.exists() && hurryDeliveries(await lazy.open(), name);
  hurry().then(wake, wake);
  return wake;
}
