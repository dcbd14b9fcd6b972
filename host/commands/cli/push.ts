import { Command } from 'commander';
import { findPlace } from '../../database/find';
import { describePlace } from '../../database/place';
import { withStore } from '../../database/store';
import { InputError } from '../../errors';
import { sendToAll } from '../../features/push/send';
import { readSender } from '../../features/push/store';
import { dataOption, siteOption } from './options';

const isPathOrWebAddress = (url: string) => /^(\/|https?:\/\/)/.test(url) && !!URL.parse(url, 'https://site.invalid');

export const pushCommand = new Command('push')
  .description('Notify everyone who has subscribed')
  .option('--title <text>', "the notification's title (required)")
  .option('--body <text>', 'its text (required)')
  .option('--url <url>', 'the path or the address that it opens')
  .addOption(dataOption)
  .addOption(siteOption)
  .action(async ({ title, body, url, data, site }: Record<string, string | undefined>) => {
    if (!title?.trim() || !body?.trim()) throw new InputError('A message needs both --title and --body');
    if (url !== undefined && !isPathOrWebAddress(url)) {
      throw new InputError(`--url takes a path such as /news, or an http or https address, not "${url}"`);
    }

    const place = await findPlace({ data, site });
    const unused = new InputError(
      `Push has never been used in ${describePlace(place)}; name the host's data folder with --data`,
    );
    if (!place.hasData) throw unused;
    const { sent, dropped, failures } = await withStore(place, async ({ database }) => {
      const sender = await readSender(database);
      if (!sender) throw unused;
      return sendToAll(database, sender, { title, body, url });
    });
    console.log(`Sent to ${sent}; dropped ${dropped} that no longer exist`);
    for (const [cause, count] of failures) console.error(`porchlight: not sent to ${count}: ${cause}`);
    if (failures.size) process.exitCode = 1;
  });
