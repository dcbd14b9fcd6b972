import { check } from '../check/check';
import { formatReport } from '../check/format';
import { type Command, exitOnInterrupt, onlySite, readArguments } from './command';
import { createProgress } from './progress';

export const checkCommand: Command = {
  usage: '<site> [--json] [--config FILE]',
  summary: 'Say what works, what needs a server, a key or consent, and what is broken or unknown',
  async run(args) {
    const { values, positionals } = readArguments(args, { json: { type: 'boolean' }, config: { type: 'string' } });
    exitOnInterrupt();
    const progress = createProgress('Checked');
    const report = await check({
      site: onlySite(positionals),
      config: values.config,
      onProgress: progress.show,
    }).finally(progress.end);
    console.log(values.json ? JSON.stringify(report, null, 2) : formatReport(report));
  },
};
