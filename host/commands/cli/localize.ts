import { Command } from 'commander';
import { InputError } from '../../errors';
import { inMegabytes } from '../../site/limits';
import { oneLine } from '../../text/one-line';
import type { LocalizeOptions } from '../localize/localize';
import { collect, configOption, dataOption, siteArgument } from './options';
import { createProgress } from './progress';

export const localizeCommand = new Command('localize')
  .description("Write a copy of a site that holds the files which it loads from the builder's servers")
  .addArgument(siteArgument)
  .option('--out <dir>', 'where to write the copy (required)')
  .option('--google-fonts', "copy Google's fonts too")
  .option('--also <host>', 'another host to copy from; repeat it for more', collect)
  .option('--partial', 'write the copy even if some files could not be fetched')
  .option('--timeout <seconds>', 'how long a server may be silent (default: 30)', Number)
  .option('--max-megabytes <number>', 'the largest file (default: 200)', Number)
  .option('--mirror <address>', 'ask ADDRESS/{host}/{path} for every file, and no other server')
  .addOption(dataOption)
  .addOption(configOption)
  .action(async (site: string, options: Omit<LocalizeOptions, 'site'>) => {
    if (!options.out) throw new InputError('Say where to write the copy, as in: --out ./site');
    const progress = createProgress('Fetched', 50, 'files');
    const { localize } = await import('../localize/localize');
    const { isWritten, files, bytes, failed } = await localize({
      ...options,
      site,
      onRead: createProgress('Read').show,
      onProgress: progress.show,
    }).finally(progress.end);
    for (const { url, reason, isGone } of failed)
      console.warn(oneLine(`${isGone ? 'Gone already' : 'Failed'}: ${url}: ${reason}`));
    if (!isWritten) {
      const count = failed.filter(({ isGone }) => !isGone).length;
      throw new InputError(
        `${count} of the files could not be fetched, so ${options.out} is as it was. Run it again to fetch only those, or add --partial to do without them`,
      );
    }
    const left = failed.length ? ` ${failed.length} could not be, and their URLs are as they were.` : '';
    console.log(`Wrote ${options.out}: ${files} files were copied in (${inMegabytes(bytes)}).${left}`);
  });
