import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { BuiltFile } from '../tools/build/browser';

export interface MeasuredFile extends Pick<BuiltFile, 'name' | 'modules'> {
  gzipBytes: number;
}

/** The entry blocks the parser. Of the widgets it may hold only their catalogs. */
const BARRED_FROM_ENTRY = /node_modules\/(react|react-dom|preact|ky)\/|^widgets\/(?!(\w+\/)?catalog(-everyday)?\.ts$)/;

export function measureFiles(): MeasuredFile[] {
  const files: BuiltFile[] = JSON.parse(readFileSync('dist/chunks.json', 'utf8'));
  return files.map(({ name, file, modules }) => ({
    name,
    modules,
    gzipBytes: gzipSync(readFileSync(path.join('dist/browser', file)), { level: 9 }).length,
  }));
}

function heaviestModules({ modules }: MeasuredFile): string {
  const heaviest = Object.entries(modules).sort(([, a], [, b]) => b - a);
  return heaviest
    .slice(0, 3)
    .map(([module, bytes]) => `${module} (${bytes} B)`)
    .join(', ');
}

/** One line for each broken budget. A chunk without a budget breaks one, and so does a budget without a chunk. */
export function checkSizes(files: MeasuredFile[], budgets: Record<string, number>): string[] {
  const failures: string[] = [];
  for (const file of files) {
    const budget = budgets[file.name];
    if (budget === undefined) failures.push(`${file.name} (${file.gzipBytes} B) has no budget in perf/budgets.json`);
    else if (file.gzipBytes > budget) {
      failures.push(
        `${file.name} is ${file.gzipBytes - budget} B over its budget of ${budget} B; heaviest: ${heaviestModules(file)}`,
      );
    }
  }
  for (const name of Object.keys(budgets)) {
    if (!files.some((file) => file.name === name)) failures.push(`${name} has a budget but is not built`);
  }
  for (const module of Object.keys(files.find(({ name }) => name === 'porchlight')?.modules ?? {})) {
    if (BARRED_FROM_ENTRY.test(module)) failures.push(`the entry must not contain ${module}`);
  }
  return failures;
}
