import { access, constants, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../errors';
import { type BudgetOptions, budget } from '../budget/budget';
import { formatBudgetReport } from '../budget/format';
import { renderBudgetReport } from '../budget/html-report';
import type { BudgetDevice } from '../budget/metrics';
import { showProgress } from '../budget/progress';
import { exitOnInterrupt } from './interrupt';
import { collect, configOption, jsonOption } from './options';

const cannotWrite = (file: string) => (error: NodeJS.ErrnoException) => {
  throw new InputError(`Cannot write the report to ${file} (${error.code})`);
};

type Flags = Omit<BudgetOptions, 'target'> & {
  json?: boolean;
  html?: string;
  page?: string[];
  device?: BudgetDevice[];
};

export const budgetCommand = new Command('budget')
  .description('Measure scripts and scrolling in a browser, and fail when a budget is broken')
  .argument('<target>', "an address, or a site's folder or zip")
  .option('--budgets <file>', 'the limits to hold the pages to')
  .addOption(jsonOption)
  .option('--html <file>', 'also write the report as a page')
  .option('--page <path>', 'a page to measure; repeat it for more', collect)
  .option('--device <name>', 'phone or desktop (default: both)', collect)
  .option('--baseline <file>', 'an earlier JSON report, so that a failure says what grew')
  .option('--offline', 'refuse every request to another origin')
  .option('--browser <path>', 'the Chrome or Chromium to use')
  .addOption(configOption)
  .action(async (target: string, { json, html, page: pages, device: devices, ...options }: Flags) => {
    // Found out now, and not after minutes of measuring.
    if (html) await access(path.dirname(html), constants.W_OK).catch(cannotWrite(html));

    exitOnInterrupt();
    const report = await budget({ ...options, target, pages, devices, onProgress: showProgress });
    console.log(json ? JSON.stringify(report, null, 2) : formatBudgetReport(report));
    // Not 1, so that a script can tell a slow site from a run that measured nothing.
    if (!report.passed) process.exitCode = 2;
    if (!html) return;
    await writeFile(html, renderBudgetReport(report)).catch(cannotWrite(html));
    console.error(`Wrote ${html}`);
  });
