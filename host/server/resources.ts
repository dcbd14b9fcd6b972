import { createLazyDatabase, findMisplacement, type LazyDatabase } from '../database/lazy';
import { createMailer, type SendMail } from '../mail/mailer';
import type { OpenedSite } from '../site/site';
import { createWork, type Work } from './work';

/** What the routes of one running host share. */
export interface Resources {
  database: LazyDatabase;
  /** Present when the config names an SMTP server. */
  sendMail: SendMail | undefined;
  /** Aborts when the host closes. Background work hangs on it. */
  signal: AbortSignal;
  work: Work;
  close(): Promise<void>;
}

export function createResources({ config, dataFolder, files }: OpenedSite): Resources {
  const life = new AbortController();
  const work = createWork();
  const database = createLazyDatabase(dataFolder, files.root);
  const misplacement = findMisplacement(dataFolder, files.root);
  if (misplacement) console.warn(`porchlight: forms cannot be stored. ${misplacement}`);
  return {
    database,
    sendMail: config.mail && createMailer(config.mail, life.signal),
    signal: life.signal,
    work,
    async close() {
      await work.finish(0);
      life.abort();
      return database.close();
    },
  };
}
