import { access, constants, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../errors';
import type { BudgetOptions } from '../budget/budget';
import { BUDGETS_FILE_NAME } from '../budget/budgets';
import { formatBudgetReport } from '../budget/format';
import { renderBudgetReport } from '../budget/html-report';
import { renderBudgetMarkdown } from '../budget/markdown-report';
import type { BudgetDevice } from '../budget/metrics';
import { showProgress } from '../budget/progress';
import { collect, configOption, jsonOption, noOptimizeOption } from './options';

const cannotWrite =
  (file: string, what = 'report') =>
  (error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot write the ${what} to ${file} (${error.code})`);
  };

async function checkWritable(file: string, what = 'report') {
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory()) throw new InputError(`Cannot write the ${what} to ${file}, which is a folder`);
  await access(found ? file : path.dirname(file), constants.W_OK).catch(cannotWrite(file, what));
}

async function writeReport(file: string, content: string) {
  await writeFile(file, content).catch(cannotWrite(file));
  console.error(`Wrote ${file}`);
}

type Flags = Omit<BudgetOptions, 'target'> & {
  budgets?: string;
  json?: boolean;
  html?: string;
  markdown?: string;
  page?: string[];
  device?: BudgetDevice[];
};

export const budgetCommand = new Command('budget')
  .description('Measure pages in a browser, and fail when a budget is broken')
  .argument('<target>', "an address, or a site's folder or zip")
  .option('--budgets <file>', `the limits to hold the pages to (default: ${BUDGETS_FILE_NAME}, if it is here)`)
  .option('--update', "write limits from today's figures to that file; those it has only move down")
  .option('--raise', 'with --update, also move up the limits that are broken')
  .addOption(jsonOption)
  .option('--html <file>', 'also write the report as a page')
  .option('--markdown <file>', 'also write the report for a pull request')
  .option('--page <path>', 'a page to measure; repeat it for more', collect)
  .option('--all-pages', "every page of the site, or of the address's sitemap")
  .option('--device <name>', 'phone or desktop (default: both)', collect)
  .option('--baseline <file>', 'an earlier JSON report, to show each change and limit growth')
  .option('--optimize', 'measure the pages as the optimiser leaves them')
  .addOption(noOptimizeOption)
  .option('--offline', 'refuse every request to another origin')
  .option('--browser <path>', 'the Chrome or Chromium to use')
  .addOption(configOption)
  .action(async (target: string, { json, html, markdown, page: pages, device: devices, ...options }: Flags) => {
    // Found out now, and not after minutes of measuring.
    for (const file of [html, markdown]) if (file) await checkWritable(file);
    if (options.update) await checkWritable(options.budgets ?? BUDGETS_FILE_NAME, 'budgets');

    const { budget } = await import('../budget/budget');
    const report = await budget({ ...options, target, pages, devices, onProgress: showProgress });
    console.log(json ? JSON.stringify(report, null, 2) : formatBudgetReport(report));
    // Not 1, so that a script can tell a slow site from a run that measured nothing.
    if (!report.passed) process.exitCode = 2;
    if (html) await writeReport(html, renderBudgetReport(report));
    if (markdown) await writeReport(markdown, renderBudgetMarkdown(report));
  });
