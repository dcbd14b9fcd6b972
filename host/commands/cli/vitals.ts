import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { InputError } from '../../errors';
import { formatVitalsReport } from '../vitals/format';
import { renderVitalsReport } from '../vitals/html-report';
import { type VitalsOptions, vitals } from '../vitals/vitals';
import { dataOption, jsonOption, siteOption } from './options';

export const vitalsCommand = new Command('vitals')
  .description('Report how fast the pages are for real visitors')
  .addOption(dataOption)
  .addOption(siteOption)
  .option('--days <count>', 'how many days to cover, today included (default: 28)', Number)
  .addOption(jsonOption)
  .option('--html <file>', 'also write the report as a page, with a plot by day')
  .action(async ({ json, html, ...options }: VitalsOptions & { json?: boolean; html?: string }) => {
    const report = await vitals(options);
    console.log(json ? JSON.stringify(report, null, 2) : formatVitalsReport(report));
    if (html === undefined) return;
    await writeFile(html, renderVitalsReport(report)).catch(({ code }) => {
      throw new InputError(`Cannot write the report to ${html} (${code})`);
    });
    console.error(`Wrote ${html}`);
  });
