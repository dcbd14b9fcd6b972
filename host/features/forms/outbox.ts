import { onAbort } from '../../../core/helpers/scope';
import type { Database } from '../../database/tables';
import type { Resources } from '../../server/resources';
import { oneLine } from '../../text/one-line';
import { type ChannelName, getSubmission, type Submission } from './submissions';

export interface Channel {
  name: ChannelName;
  deliver(submission: Submission): Promise<void>;
}

interface Entry {
  id: number;
  attempts: number;
  dueAt: number;
}

const FIRST_RETRY_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 3_600_000;
const STORAGE_RETRY_MILLISECONDS = 60_000;

const retryDelay = (attempts: number) => Math.min(FIRST_RETRY_MILLISECONDS * 4 ** attempts, LONGEST_RETRY_MILLISECONDS);

function describe({ message, cause }: Error): string {
  return oneLine(cause instanceof Error ? `${message} (${cause.message})` : message);
}

/**
 * Delivers one channel's notifications, one at a time, and never gives up on one. An entry is removed only after
 * its delivery, so a crash in between repeats it. Returns the function to call when there is something new.
 */
export function startOutbox({ name, deliver }: Channel, { database: lazy, signal }: Resources): () => void {
  let isRunning = false;
  let hasNews = false;
  let timer: NodeJS.Timeout | undefined;
  const wakeIn = (milliseconds: number) => (timer = setTimeout(wake, milliseconds).unref());
  onAbort(signal, () => clearTimeout(timer));

  async function attempt(database: Database, { id, attempts }: Entry) {
    const failure = await deliver(await getSubmission(database, id)).then(() => undefined, describe);
    if (signal.aborted) return;
    const entry = { submissionId: id, channel: name };
    if (failure === undefined)
      return void (await database
        .deleteFrom('outbox')
        .where((row) => row.and(entry))
        .execute());
    const delay = retryDelay(attempts);
    await database
      .updateTable('outbox')
      .set({ attempts: attempts + 1, dueAt: Date.now() + delay, lastError: failure })
      .where((row) => row.and(entry))
      .execute();
    console.error(
      `porchlight: the ${name} for submission ${id} failed, and is retried in ${delay / 1000} s: ${failure}`,
    );
  }

  async function wake() {
    hasNews = true;
    if (isRunning || signal.aborted) return;
    isRunning = true;
    clearTimeout(timer);
    try {
      const database = await lazy.open();
      const next = database
        .selectFrom('outbox')
        .select(['submissionId as id', 'attempts', 'dueAt'])
        .where('channel', '=', name)
        .orderBy('dueAt')
        .limit(1);
      while (!signal.aborted) {
        hasNews = false;
        const entry = await next.executeTakeFirst();
        if (hasNews) continue;
        if (!entry) return;
        const wait = entry.dueAt - Date.now();
        if (wait > 0) return void wakeIn(Math.min(wait, LONGEST_RETRY_MILLISECONDS));
        await attempt(database, entry);
      }
    } catch (error) {
      if (signal.aborted) return;
      console.error(`porchlight: cannot work through the ${name} outbox: ${describe(error as Error)}`);
      wakeIn(STORAGE_RETRY_MILLISECONDS);
    } finally {
      isRunning = false;
    }
  }

  /** A restart usually follows a mended config, so what was waiting is tried at once. */
  async function resume() {
    const now = Date.now();
    await (await lazy.open())
      .updateTable('outbox')
      .set({ dueAt: now })
      .where('channel', '=', name)
      .where('dueAt', '>', now)
      .execute();
  }
  // Should that fail, `wake` meets the same fault and reports it.
  if (lazy.exists()) resume().then(wake, wake);
  return wake;
}

/** The notifications of a submission that have not gone out yet. */
export function pendingNotifications(database: Database, id: number) {
  return database.selectFrom('outbox').select(['channel', 'lastError']).where('submissionId', '=', id).execute();
}
