import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { databaseFile, openDatabase } from '../../database/open';
import { InputError } from '../../errors';
import { asCsv, asText } from '../../features/forms/export';
import { DEFAULT_DATA_FOLDER } from '../../site/site';
import { type Command, readArguments } from './command';

export const inboxCommand: Command = {
  usage: '[--data DIR] [--csv]',
  summary: 'List form submissions, or export them for a spreadsheet',
  async run(args) {
    const { values, positionals } = readArguments(args, { data: { type: 'string' }, csv: { type: 'boolean' } });
    if (positionals.length) throw new InputError(`Unexpected "${positionals[0]}"; name the data folder with --data`);
    const { data = DEFAULT_DATA_FOLDER, csv } = values;
    if (values.data && !existsSync(data)) {
      throw new InputError(`The data folder ${data} does not exist; the host makes it at the first submission`);
    }
    if (!existsSync(databaseFile(data))) return console.error(`No submissions in ${data} yet`);

    const database = await openDatabase(data);
    await pipeline((csv ? asCsv : asText)(database, data), process.stdout, { end: false }).catch((error) => {
      // A reader such as `head` has seen enough.
      if (error.code !== 'EPIPE') throw error;
    });
  },
};
