import { Command } from 'commander';
import { InputError } from '../../errors';
import { oneLine } from '../../text/one-line';
import type { BuildOptions } from '../build/build';
import type { Verified } from '../build/verify';
import { describeDifference, describeOutcome, verdictOf } from '../verify/result';
import { configOption, noOptimizeOption, optimizeOption, siteArgument } from './options';
import { createProgress } from './progress';

function printVerified({ pages, report }: Verified) {
  for (const page of pages.filter(({ outcome }) => outcome !== 'same')) {
    const causes = page.differences.slice(0, 1).map(describeDifference);
    console.log(oneLine([page.path, describeOutcome(page), ...causes].join(': ')));
  }
  console.log(`${verdictOf(pages)}. The report is ${report}`);
}

export const buildCommand = new Command('build')
  .description('Write a copy that works on any static host')
  .addArgument(siteArgument)
  .option('--out <dir>', 'where to write the copy (required)')
  .option('--public-url <address>', "where the copy will lie (default: the config's publicUrl)")
  .option('--keep-chunks <dir>', 'an earlier copy, whose chunks are kept for pages that are still open')
  .addOption(optimizeOption)
  .addOption(noOptimizeOption)
  .option('--cache <dir>', 'where the optimiser keeps its work (default: .porchlight-data/optimized)')
  .option('--verify', 'optimise, compare each page before and after in a browser, and undo what changed its look')
  .option('--report <file>', 'where --verify writes its report (default: .porchlight-data/verify.html)')
  .option('--browser <path>', 'the Chrome or Chromium for --verify')
  .addOption(configOption)
  .action(async (site: string, options: Omit<BuildOptions, 'site'>) => {
    if (!options.out) throw new InputError('Say where to write the copy, as in: --out ./public');
    const progress = createProgress('Wrote');
    const { build } = await import('../build/build');
    const summary = await build({
      ...options,
      site,
      onProgress: progress.show,
      onOptimized: createProgress('Optimised', 25).show,
      onVerified: createProgress('Verified', 5).show,
    }).finally(progress.end);
    console.log(`Built ${options.out}: ${summary.pages} pages, from ${summary.sourceFiles} files`);
    for (const { subject, reason } of summary.skipped ?? [])
      console.log(oneLine(`Left as it was: ${subject}: ${reason}`));
    if (summary.verified) printVerified(summary.verified);
    for (const warning of summary.warnings) console.warn(`Warning: ${warning}`);
  });
