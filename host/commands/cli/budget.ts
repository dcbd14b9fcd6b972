import { access, constants, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../../errors';
import { budget } from '../budget/budget';
import { formatBudgetReport } from '../budget/format';
import { renderBudgetReport } from '../budget/html-report';
import type { BudgetDevice } from '../budget/metrics';
import { showProgress } from '../budget/progress';
import { type Command, exitOnInterrupt, onlySite, readArguments } from './command';

const cannotWrite = (file: string) => (error: NodeJS.ErrnoException) => {
  throw new InputError(`Cannot write the report to ${file} (${error.code})`);
};

export const budgetCommand: Command = {
  usage:
    '<url or site> [--budgets FILE] [--json] [--html FILE] [--page PATH]... [--device phone|desktop] [--baseline FILE] [--offline] [--browser PATH] [--config FILE]',
  summary: 'Measure scripts and scrolling in a browser, and fail when a budget is broken',
  async run(args) {
    const { values, positionals } = readArguments(args, {
      budgets: { type: 'string' },
      json: { type: 'boolean' },
      html: { type: 'string' },
      page: { type: 'string', multiple: true },
      device: { type: 'string', multiple: true },
      baseline: { type: 'string' },
      offline: { type: 'boolean' },
      browser: { type: 'string' },
      config: { type: 'string' },
    });
    const { json, html, page: pages, device, ...options } = values;
    if (!positionals.length) throw new InputError('Name what to measure: an address, a folder or a zip');
    const target = onlySite(positionals);
    // Found out now, and not after minutes of measuring.
    if (html) await access(path.dirname(html), constants.W_OK).catch(cannotWrite(html));

    exitOnInterrupt();
    const devices = device as BudgetDevice[] | undefined;
    const report = await budget({ ...options, target, pages, devices, onProgress: showProgress });
    console.log(json ? JSON.stringify(report, null, 2) : formatBudgetReport(report));
    // Not 1, so that a script can tell a slow site from a run that measured nothing.
    if (!report.passed) process.exitCode = 2;
    if (!html) return;
    await writeFile(html, renderBudgetReport(report)).catch(cannotWrite(html));
    console.error(`Wrote ${html}`);
  },
};
