import { Command } from 'commander';
import { InputError } from '../../errors';
import type { CheckOptions } from '../check/check';
import { formatReport } from '../check/format';
import { isProblem, KINDS } from '../check/kinds';
import { collect, configOption, jsonOption, siteArgument } from './options';
import { createProgress } from './progress';

type Flags = Omit<CheckOptions, 'site'> & { json?: boolean; failOn?: string[] };

function readKinds(text: string, earlier: string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !['problems', ...KINDS].includes(name));
  if (unknown !== undefined)
    throw new InputError(`--fail-on takes problems, or some of ${KINDS.join(', ')}; not "${unknown}"`);
  return [...earlier, ...names.flatMap((name) => (name === 'problems' ? KINDS.filter(isProblem) : name))];
}

export const checkCommand = new Command('check')
  .description('Say whether a site is ready to go live, what is broken, and what needs a server, a key or consent')
  .addArgument(siteArgument)
  .option(
    '--fail-on <kinds>',
    'exit with 2 on a finding of these kinds; "problems" is all that the verdict counts',
    readKinds,
  )
  .option('--old-urls <file>', 'a sitemap or a list of addresses that must still work; repeat it for more', collect)
  .addOption(jsonOption)
  .addOption(configOption)
  .action(async (site: string, { json, failOn = [], ...options }: Flags) => {
    const progress = createProgress('Checked');
    const { check } = await import('../check/check');
    const report = await check({ ...options, site, onProgress: progress.show }).finally(progress.end);
    console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
    // Not 1, so that a script can tell a site that is not ready from a run that checked nothing.
    if (report.findings.some(({ kind }) => failOn.includes(kind))) process.exitCode = 2;
  });
