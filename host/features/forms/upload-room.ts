import { randomBytes } from 'node:crypto';
import { unannouncedSubmissions } from '../../database/deliveries';
import type { Store } from '../../database/store';
import type { Database } from '../../database/tables';
import { logPrefix } from '../../server/json-log';
import { Refusal } from '../../server/refusal';
import type { OpenedSite } from '../../site/site';
import { discardUpload } from './upload-files';

const HOUR = 3_600_000;
const UNSENT_KEPT_MILLISECONDS = 7 * 24 * HOUR;
/** However short room is, a visitor has this long to send the form that a file belongs to. */
const UNSENT_SAFE_MILLISECONDS = HOUR;

type Cap = 'uploadMegabytes' | 'unsentUploadMegabytes';

const uploadsIn = (database: Database) => database.selectFrom('uploads');
const unsentIn = (database: Database) => uploadsIn(database).where('submissionId', 'is', null);

/** Keeps uploads within the config's two caps. */
export function createUploadRoom({ config }: OpenedSite, { place, files }: Pick<Store, 'place' | 'files'>) {
  const { inbox } = config;
  /** Files whose form goes to a service are never claimed here, so they cannot be told from abandoned ones. */
  const knowsAbandoned = !config.forms?.service;
  const unsentFor = (database: Database, milliseconds: number) =>
    unsentIn(database).where('uploadedAt', '<', Date.now() - milliseconds);

  async function findFullCap(database: Database, size: number): Promise<Cap | undefined> {
    for (const [cap, counted] of [
      ['unsentUploadMegabytes', unsentIn],
      ['uploadMegabytes', uploadsIn],
    ] as const) {
      const { held } = await counted(database)
        .select(({ fn }) => fn.sum('size').as('held'))
        .executeTakeFirstOrThrow();
      if (Number(held) + size > inbox[cap] * 1e6) return cap;
    }
    return undefined;
  }

  /** An abandoned file, or else, if the owner allows it, the oldest that they have been told about. */
  async function findSpare(database: Database, cap: Cap) {
    const oldestOf = (uploads: ReturnType<typeof uploadsIn>) =>
      uploads.select(['key', 'submissionId']).orderBy('uploadedAt').limit(1).executeTakeFirst();
    const mayDelete = inbox.whenFull === 'delete-oldest';
    const unsent = (knowsAbandoned || mayDelete) && (await oldestOf(unsentFor(database, UNSENT_SAFE_MILLISECONDS)));
    if (unsent || !mayDelete || cap !== 'uploadMegabytes') return unsent;
    const sent = uploadsIn(database).where('submissionId', 'is not', null);
    return oldestOf(sent.where('submissionId', 'not in', unannouncedSubmissions(database)));
  }

  return {
    /** Resolves with the new upload's key. Its row comes before its file, so that uploads in progress count. */
    async reserve(database: Database, name: string, size: number): Promise<string> {
      const key = randomBytes(16).toString('hex');
      for (;;) {
        const full = await database.transaction().execute(async (transaction) => {
          const cap = await findFullCap(transaction, size);
          if (!cap)
            await transaction.insertInto('uploads').values({ key, name, size, uploadedAt: Date.now() }).execute();
          return cap;
        });
        if (!full) return key;
        // Nothing is deleted for a file that could never fit.
        const spare =
          size <= Math.min(inbox.uploadMegabytes, inbox.unsentUploadMegabytes) * 1e6 &&
          (await findSpare(database, full));
        if (!spare) {
          console.error(`${logPrefix(place.name)} refused an upload, since inbox.${full} is reached`);
          throw new Refusal(507, 'There is no room for uploads');
        }
        await discardUpload({ database, files }, spare.key);
        if (spare.submissionId)
          console.warn(`${logPrefix(place.name)} deleted a file of submission ${spare.submissionId} to make room`);
      }
    },

    async discardAbandoned(database: Database): Promise<void> {
      const kept = knowsAbandoned ? UNSENT_KEPT_MILLISECONDS : inbox.keepDays && inbox.keepDays * 24 * HOUR;
      if (!kept) return;
      for (const { key } of await unsentFor(database, kept).select('key').execute())
        await discardUpload({ database, files }, key);
    },
  };
}
