import { setTimeout } from 'node:timers/promises';
import { logPrefix } from '../../server/json-log';
import { Refusal } from '../../server/refusal';
import type { Resources } from '../../server/resources';
import { oneLine } from '../../text/one-line';
import { type Arrival, saveVisits } from './store';

const LARGEST_BATCH = 100;
const PAUSE_MILLISECONDS = 100;
const LONGEST_QUEUE = 2000;

/**
 * Returns the function that queues a visit. However many come, the database sees one small write at a time, with a
 * pause after it, so a form never finds a line ahead of it.
 */
export function createVisitWriter(
  { place, database, work }: Resources,
  keepVisits: number,
): (arrival: Arrival) => void {
  const queue: Arrival[] = [];
  let isWriting = false;
  let isFailing = false;

  async function write(batch: Arrival[]) {
    try {
      await saveVisits(await database.open(), batch, keepVisits);
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        console.error(`${logPrefix(place.name)} visits are not being stored: ${oneLine((error as Error).message)}`);
      isFailing = true;
    }
  }

  async function drain() {
    isWriting = true;
    while (queue.length) {
      await write(queue.splice(0, LARGEST_BATCH));
      if (!work.isEnding()) await setTimeout(PAUSE_MILLISECONDS);
    }
    isWriting = false;
  }

  return (arrival) => {
    if (queue.length >= LONGEST_QUEUE) throw new Refusal(503, 'Too many visits are waiting; lower vitals.sampleRate');
    queue.push(arrival);
    if (!isWriting) work.track(drain());
  };
}
