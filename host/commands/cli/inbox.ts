import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { databaseFile, openDatabase } from '../../database/open';
import { InputError } from '../../errors';
import { asCsv, asText } from '../../features/forms/export';
import { DEFAULT_DATA_FOLDER } from '../../site/site';
import { dataOption } from './options';

export const inboxCommand = new Command('inbox')
  .description('List form submissions, or export them for a spreadsheet')
  .addOption(dataOption)
  .option('--csv', 'print them as CSV')
  .action(async (options: { data?: string; csv?: boolean }) => {
    const { data = DEFAULT_DATA_FOLDER, csv } = options;
    if (options.data && !existsSync(data)) {
      throw new InputError(`The data folder ${data} does not exist; the host makes it at the first submission`);
    }
    if (!existsSync(databaseFile(data))) return console.error(`No submissions in ${data} yet`);

    const database = await openDatabase(data);
    await pipeline((csv ? asCsv : asText)(database, data), process.stdout, { end: false }).catch((error) => {
      // A reader such as `head` has seen enough.
      if (error.code !== 'EPIPE') throw error;
    });
  });
