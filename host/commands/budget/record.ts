// What each page fetched when its limits were written. It lets a failure say what grew, and limits nothing.
import { existsSync } from 'node:fs';
import { type Baseline, earlierPage, readBaseline } from './baseline';
import { type BudgetFailure, type PageResult, titleOf } from './report';
import { replaceFile } from './update';

export const recordBeside = (budgetsFile: string): string => budgetsFile.replace(/(\.json)?$/i, '.record.json');

export const readRecord = (file?: string): Promise<Baseline> =>
  readBaseline(file && existsSync(file) ? file : undefined, 'record');

/** A page that breaks a budget keeps its entry, so that the next run names the same cause. */
export function updateRecord(record: Baseline, pages: PageResult[], failures: BudgetFailure[]): Baseline {
  const holding = pages
    .filter((page) => !failures.some(({ subject }) => subject === titleOf(page)))
    .map(({ path, device, scripts, files, thirdParties }) => ({
      path,
      device,
      scripts: scripts
        .map(({ name, gzipBytes }) => ({ name, gzipBytes }))
        .sort((a, b) => a.name.localeCompare(b.name, 'en')),
      files,
      thirdParties,
    }));
  const fresh = { files: [], pages: holding };
  const kept = record.pages.filter((page) => !earlierPage(fresh, page));
  const order = ({ path, device }: Baseline['pages'][number]) => `${path} ${device}`;
  return { files: [], pages: [...holding, ...kept].sort((a, b) => order(a).localeCompare(order(b), 'en')) };
}

/** One line a page keeps a large site's diff short. */
export function writeRecord(file: string, { pages }: Baseline): Promise<void> {
  const lines = pages.map((page) => JSON.stringify(page));
  return replaceFile(file, `{"files":[],"pages":[\n${lines.join(',\n')}\n]}\n`, 'record');
}
