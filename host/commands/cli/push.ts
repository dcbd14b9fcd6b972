import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { databaseFile, openDatabase } from '../../database/open';
import { InputError } from '../../errors';
import { sendToAll } from '../../features/push/send';
import { readSender } from '../../features/push/store';
import { DEFAULT_DATA_FOLDER } from '../../site/site';
import { dataOption } from './options';

const isPathOrWebAddress = (url: string) => /^(\/|https?:\/\/)/.test(url) && URL.canParse(url, 'https://site.invalid');

export const pushCommand = new Command('push')
  .description('Notify everyone who has subscribed')
  .option('--title <text>', "the notification's title (required)")
  .option('--body <text>', 'its text (required)')
  .option('--url <url>', 'the path or the address that it opens')
  .addOption(dataOption)
  .action(async ({ title, body, url, data = DEFAULT_DATA_FOLDER }: Record<string, string | undefined>) => {
    if (!title?.trim() || !body?.trim()) throw new InputError('A message needs both --title and --body');
    if (url !== undefined && !isPathOrWebAddress(url)) {
      throw new InputError(`--url takes a path such as /news, or an http or https address, not "${url}"`);
    }

    const database = existsSync(databaseFile(data)) ? await openDatabase(data) : undefined;
    const sender = database && (await readSender(database));
    if (!database || !sender) {
      throw new InputError(`Push has never been used in ${data}; name the host's data folder with --data`);
    }
    const { sent, dropped, failures } = await sendToAll(database, sender, { title, body, url });
    console.log(`Sent to ${sent}; dropped ${dropped} that no longer exist`);
    for (const [cause, count] of failures) console.error(`porchlight: not sent to ${count}: ${cause}`);
    if (failures.size) process.exitCode = 1;
  });
