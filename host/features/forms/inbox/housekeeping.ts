import { onAbort } from '../../../../core/helpers/scope';
import { emptyLog } from '../../../database/open';
import { logPrefix } from '../../../server/json-log';
import type { Resources } from '../../../server/resources';
import type { OpenedSite } from '../../../site/site';
import { oneLine } from '../../../text/one-line';
import { createUploadRoom } from '../upload-room';
import { eraseSubmissionsBefore } from './erase';

const HOUR = 3_600_000;

/** Erases what has been kept for long enough: as the host starts, and then hourly. */
export function startHousekeeping(site: OpenedSite, { place, database: lazy, files, signal, work }: Resources): void {
  const { keepDays } = site.config.inbox;
  const prefix = logPrefix(place.name);

  async function tidy() {
    if (!lazy.exists()) return;
    const database = await lazy.open();
    await createUploadRoom(site, { place, files }).discardAbandoned(database);
    if (!keepDays) return;
    const oldest = new Date(Date.now() - keepDays * 24 * HOUR);
    const spared = await eraseSubmissionsBefore({ place, database, files }, oldest);
    if (!place.postgresUrl) await emptyLog(place.folder);
    if (spared) console.warn(`${prefix} kept ${spared} past inbox.keepDays as undelivered; see "porchlight inbox"`);
  }

  const run = () =>
    work.track(tidy()).catch(({ message }) => {
      if (!signal.aborted) console.error(`${prefix} cannot erase old enquiries and files: ${oneLine(message)}`);
    });
  const timer = setInterval(run, HOUR).unref();
  onAbort(signal, () => clearInterval(timer));
  run();
}
