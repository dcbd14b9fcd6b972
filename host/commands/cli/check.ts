import { Command } from 'commander';
import { check } from '../check/check';
import { formatReport } from '../check/format';
import { exitOnInterrupt } from './interrupt';
import { configOption, jsonOption, siteArgument } from './options';
import { createProgress } from './progress';

export const checkCommand = new Command('check')
  .description('Say what works, what needs a server, a key or consent, and what is broken or unknown')
  .addArgument(siteArgument)
  .addOption(jsonOption)
  .addOption(configOption)
  .action(async (site: string, { json, config }: { json?: boolean; config?: string }) => {
    exitOnInterrupt();
    const progress = createProgress('Checked');
    const report = await check({ site, config, onProgress: progress.show }).finally(progress.end);
    console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
  });
