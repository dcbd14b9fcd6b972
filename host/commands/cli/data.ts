// The commands that look after a host's data as a whole.
import { Command } from 'commander';
import { findPlace, type StoredSiteOptions } from '../../database/find';
import { disown } from '../../database/owner';
import { describePlace } from '../../database/place';
import { withStore } from '../../database/store';
import { InputError } from '../../errors';
import { type BackupOptions, backup } from '../data/backup';
import { type MovedSite, moveData } from '../data/move-data';
import { dataOption, siteOption } from './options';

export const backupCommand = new Command('backup')
  .description('Copy all that the host has stored into a new data folder, while it runs')
  .option('--out <dir>', 'the new folder (required)')
  .addOption(dataOption)
  .option('--site <name>', 'only this site of a sites file (default: all)')
  .action(async (options: BackupOptions) => {
    const { sites } = await backup(options);
    console.log(`Backed up ${sites} ${sites === 1 ? 'site' : 'sites'} to ${options.out}`);
  });

function printCounts({ site, counts }: MovedSite) {
  console.log(`Moved ${site ?? 'the site'}. Counted in both databases:`);
  for (const [name, count] of Object.entries(counts))
    console.log(`${`${count}`.padStart(9)} ${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`);
}

export const moveDataCommand = new Command('move-data')
  .description('Copy a SQLite data folder into the PostgreSQL of PORCHLIGHT_DATABASE_URL, and prove the counts')
  .addOption(dataOption)
  .option('--site <name>', 'only this site of a sites file (default: all)')
  .action(async (options: StoredSiteOptions) => {
    await moveData(options, printCounts);
  });

export const handOverCommand = new Command('hand-over')
  .description("Give a site's data to the next site that is served with it")
  .addOption(dataOption)
  .addOption(siteOption)
  .action(async (options: StoredSiteOptions) => {
    const place = await findPlace(options);
    if (!place.hasData)
      throw new InputError(`Nothing is stored in ${describePlace(place)}; name the folder with --data`);
    await withStore(place, ({ database }) => disown(database));
    console.log(`The data in ${describePlace(place)} will belong to the next site that opens it`);
  });
