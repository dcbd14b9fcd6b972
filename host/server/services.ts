import { createLazyDatabase, findMisplacement, type LazyDatabase } from '../database/lazy';
import { loadDriver } from '../database/open';
import { createMailer, type SendMail } from '../mail/mailer';
import type { Site } from '../site/site';

/** What the routes of one running host share. */
export interface Services {
  database: LazyDatabase;
  /** Present when the config names an SMTP server. */
  sendMail: SendMail | undefined;
  /** Aborts when the host closes. Background work hangs on it. */
  signal: AbortSignal;
  close(): Promise<void>;
}

export function createServices({ config, dataFolder, files }: Site): Services {
  const life = new AbortController();
  const database = createLazyDatabase(dataFolder, files.root);
  const misplacement = findMisplacement(dataFolder, files.root);
  if (misplacement) console.warn(`porchlight: forms cannot be stored. ${misplacement}`);
  loadDriver().catch(({ message }) => console.warn(`porchlight: forms cannot be stored. ${message}`));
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
