import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import type { Secrets } from '../config/secrets';
import { createLazyDatabase, findMisplacement, type LazyDatabase } from '../database/lazy';
import { databaseFile } from '../database/open';
import { ForeignData, type SiteMarks } from '../database/owner';
import type { DataPlace } from '../database/place';
import { uploadFilesAt } from '../database/store';
import type { UploadFiles } from '../database/upload-files';
import { createMailer, type SendMail } from '../mail/mailer';
import type { OpenedSite } from '../site/site';
import { logPrefix } from './json-log';
import { createSiteRateLimit, type SiteRateLimit } from './rate-limit';
import { createWork, type Work } from './work';

/** What the routes of one site share. None of it reaches another site. */
export interface Resources {
  place: DataPlace;
  database: LazyDatabase;
  files: UploadFiles;
  secrets: Secrets;
  createLimit(name: string, usesPerMinute: number): SiteRateLimit;
  /** Present when the config names an SMTP server. */
  sendMail: SendMail | undefined;
  /** Aborts when the site closes. Background work hangs on it. */
  signal: AbortSignal;
  work: Work;
  close(): Promise<void>;
}

/** For a delivery that has been cut off to give up its lease, so that the next host need not wait for it. */
const WINDING_UP_MILLISECONDS = 1000;

/** Rejects if the data is another site's. Any other fault of the database is logged, and leaves the pages to be served. */
export async function openResources(
  { config, files }: OpenedSite,
  { place, marks, secrets }: { place: DataPlace; marks: SiteMarks; secrets: Secrets },
): Promise<Resources> {
  const life = new AbortController();
  const work = createWork();
  const database = createLazyDatabase(place, files.root, marks);
  const misplacement = findMisplacement(place, files.root);
  if (misplacement) console.warn(`${logPrefix(place.name)} forms cannot be stored. ${misplacement}`);
  // The folder tells commands of a name whose site has stored nothing yet. On a read-only disk, the first send says why.
  else if (place.name && !place.postgresUrl)
    await mkdir(place.folder, { recursive: true, mode: 0o700 }).catch(() => {});
  if (place.postgresUrl && existsSync(databaseFile(place.folder))) {
    console.warn(
      `porchlight: ${databaseFile(place.folder)} is not read, as PostgreSQL is in use. Remove it once "porchlight move-data" has moved it`,
    );
  }
  if (database.exists()) {
    await database.open().catch((error) => {
      if (error instanceof ForeignData) throw error;
      console.error(`${logPrefix(place.name)} forms cannot be stored for now. ${error.message}`);
    });
  }
  return {
    place,
    database,
    files: uploadFilesAt(place, database.open),
    secrets,
    createLimit: (name, uses) => createSiteRateLimit(name, uses, place.postgresUrl ? database : undefined),
    sendMail: config.mail && createMailer(config.mail, secrets, life.signal),
    signal: life.signal,
    work,
    async close() {
      await work.finish(0);
      life.abort();
      await work.finish(WINDING_UP_MILLISECONDS);
      return database.close();
    },
  };
}
