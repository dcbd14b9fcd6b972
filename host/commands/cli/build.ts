import { Command } from 'commander';
import { InputError } from '../../errors';
import { oneLine } from '../../text/one-line';
import { type BuildOptions, build } from '../build/build';
import { exitOnInterrupt } from './interrupt';
import { configOption, noOptimizeOption, optimizeOption, siteArgument } from './options';
import { createProgress } from './progress';

export const buildCommand = new Command('build')
  .description('Write a copy that works on any static host')
  .addArgument(siteArgument)
  .option('--out <dir>', 'where to write the copy (required)')
  .option('--keep-chunks <dir>', 'an earlier copy, whose chunks are kept for pages that are still open')
  .addOption(optimizeOption)
  .addOption(noOptimizeOption)
  .option('--cache <dir>', 'where the optimiser keeps its work (default: .porchlight-data/optimized)')
  .addOption(configOption)
  .action(async (site: string, options: Omit<BuildOptions, 'site'>) => {
    if (!options.out) throw new InputError('Say where to write the copy, as in: --out ./public');
    exitOnInterrupt();
    const progress = createProgress('Wrote');
    const summary = await build({
      ...options,
      site,
      onProgress: progress.show,
      onOptimized: createProgress('Optimised', 25).show,
    }).finally(progress.end);
    console.log(`Built ${options.out}: ${summary.pages} pages, from ${summary.sourceFiles} files`);
    for (const { subject, reason } of summary.skipped ?? [])
      console.log(oneLine(`Left as it was: ${subject}: ${reason}`));
    for (const warning of summary.warnings) console.warn(`Warning: ${warning}`);
  });
