import { Command } from 'commander';
import { InputError } from '../../errors';
import { type BuildOptions, build } from '../build/build';
import { exitOnInterrupt } from './interrupt';
import { configOption, siteArgument } from './options';
import { createProgress } from './progress';

export const buildCommand = new Command('build')
  .description('Write a copy that works on any static host')
  .addArgument(siteArgument)
  .option('--out <dir>', 'where to write the copy (required)')
  .option('--keep-chunks <dir>', 'an earlier copy, whose chunks are kept for pages that are still open')
  .addOption(configOption)
  .action(async (site: string, options: Omit<BuildOptions, 'site'>) => {
    if (!options.out) throw new InputError('Say where to write the copy, as in: --out ./public');
    exitOnInterrupt();
    const progress = createProgress('Wrote');
    const summary = await build({ ...options, site, onProgress: progress.show }).finally(progress.end);
    console.log(`Built ${options.out}: ${summary.pages} pages, from ${summary.sourceFiles} files`);
    for (const warning of summary.warnings) console.warn(`Warning: ${warning}`);
  });
