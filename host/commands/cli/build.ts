import { InputError } from '../../errors';
import { build } from '../build/build';
import { type Command, exitOnInterrupt, onlySite, readArguments } from './command';
import { createProgress } from './progress';

export const buildCommand: Command = {
  usage: '<site> --out DIR [--keep-chunks DIR] [--config FILE]',
  summary: 'Write a copy that works on any static host',
  async run(args) {
    const { values, positionals } = readArguments(args, {
      out: { type: 'string' },
      'keep-chunks': { type: 'string' },
      config: { type: 'string' },
    });
    const { out, config, 'keep-chunks': keepChunks } = values;
    const site = onlySite(positionals);
    if (!out) throw new InputError('Say where to write the copy, as in: --out ./public');

    exitOnInterrupt();
    const progress = createProgress('Wrote');
    const summary = await build({ site, out, config, keepChunks, onProgress: progress.show }).finally(progress.end);
    console.log(`Built ${out}: ${summary.pages} pages, from ${summary.sourceFiles} files`);
    for (const warning of summary.warnings) console.warn(`Warning: ${warning}`);
  },
};
