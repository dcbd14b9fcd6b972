import { createLazyDatabase, findMisplacement, type LazyDatabase } from '../database/lazy';
import { createMailer, type SendMail } from '../mail/mailer';
import type { OpenedSite } from '../site/site';

/** What the routes of one running host share. */
export interface Resources {
  database: LazyDatabase;
  /** Present when the config names an SMTP server. */
  sendMail: SendMail | undefined;
  /** Aborts when the host closes. Background work hangs on it. */
  signal: AbortSignal;
  close(): Promise<void>;
}

export function createResources({ config, dataFolder, files }: OpenedSite): Resources {
  const life = new AbortController();
  const database = createLazyDatabase(dataFolder, files.root);
  const misplacement = findMisplacement(dataFolder, files.root);
  if (misplacement) console.warn(`porchlight: forms cannot be stored. ${misplacement}`);
  return {
    database,
    sendMail: config.mail && createMailer(config.mail),
    signal: life.signal,
    close() {
      life.abort();
      return database.close();
    },
  };
}
