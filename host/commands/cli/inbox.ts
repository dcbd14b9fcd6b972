import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import { z } from 'zod';
import { retryDeliveries } from '../../database/deliveries';
import { findPlace, type StoredSiteOptions } from '../../database/find';
import { describePlace } from '../../database/place';
import { type Store, withStore } from '../../database/store';
import { InputError } from '../../errors';
import { copyFiles } from '../../features/forms/inbox/copy-files';
import { eraseSubmission } from '../../features/forms/inbox/erase';
import { asCsv, asText } from '../../features/forms/inbox/export';
import { allSubmissions, getSubmission } from '../../features/forms/submissions';
import { dataOption, siteOption } from './options';

interface InboxOptions extends StoredSiteOptions {
  since?: Date;
  csv?: boolean;
  files?: string;
  delete?: number[];
  retry?: number[] | true;
}

const READING = ['since', 'csv', 'files'];

function readDate(text: string): Date {
  // Alone, a date would be read as UTC, and with a time as local.
  const moment = text.includes(':') ? text.replace(' ', 'T') : `${text}T00:00`;
  if (z.iso.datetime({ local: true, offset: true }).safeParse(moment).success) return new Date(moment);
  throw new InputError(`--since takes year-month-day, as in 2026-03-31 or 2026-03-31T14:00, not "${text}"`);
}

function addNumber(text: string, earlier: number[] | true = []): number[] {
  const digits = /^#?(\d{1,15})$/.exec(text)?.[1];
  if (!digits) throw new InputError(`Give a submission's number as inbox lists it, not "${text}"`);
  return [...new Set([...(earlier === true ? [] : earlier), Number(digits)])];
}

async function read(store: Store, { since, csv, files }: InboxOptions) {
  if (files !== undefined) {
    const count = await copyFiles(allSubmissions(store.database, since), store.files, files).catch(({ message }) => {
      throw new InputError(`Cannot copy the files: ${message}`);
    });
    return console.log(`Copied ${count} ${count === 1 ? 'file' : 'files'} to ${files}`);
  }
  await pipeline((csv ? asCsv : asText)(store, since), process.stdout, { end: false }).catch((error) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
}

async function change(store: Store, { delete: unwanted = [], retry }: InboxOptions) {
  const retried = Array.isArray(retry) ? retry : undefined;
  for (const id of [...unwanted, ...(retried ?? [])]) {
    if (!(await getSubmission(store.database, id)))
      throw new InputError(`There is no submission ${id}; nothing was changed`);
  }
  for (const id of unwanted) {
    await eraseSubmission(store, id);
    console.log(`Erased submission ${id}`);
  }
  if (!retry) return;
  const count = await retryDeliveries(store.database, retried);
  console.log(count ? `Queued ${count} again, for the host to send` : 'There is nothing to send again');
}

export const inboxCommand = new Command('inbox')
  .description('List form submissions, export or erase them, and retry their notifications')
  .addOption(dataOption)
  .addOption(siteOption)
  .option('--since <date>', 'only those from this local day or time on, as 2026-03-31', readDate)
  .option('--csv', 'print them as CSV')
  .addOption(new Option('--files <dir>', 'copy their files there, under their own names').conflicts('csv'))
  .addOption(
    new Option('--delete <number...>', 'erase these, with their files').argParser(addNumber).conflicts(READING),
  )
  .addOption(
    new Option('--retry [number...]', 'send again what is undelivered: of these, or of all')
      .argParser(addNumber)
      .conflicts(READING),
  )
  .action(async (options: InboxOptions) => {
    const isChange = options.delete || options.retry;
    const place = await findPlace(options);
    if (!place.hasData) {
      const where = describePlace(place);
      if (isChange)
        throw new InputError(`There are no submissions in ${where}; name the host's data folder with --data`);
      return console.error(`No submissions in ${where} yet`);
    }

    await withStore(place, (store) => (isChange ? change : read)(store, options), { isReading: !isChange });
  });
