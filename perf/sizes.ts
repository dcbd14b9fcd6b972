// What only this project asks of its built files, beyond their budgets.
import type { Budgets } from '../host';
import type { ScriptFile } from '../host/commands/budget/report';
import { ENTRY_NAME } from '../host/commands/budget/scripts';

/** The entry blocks the parser. Of the widgets it may hold only their catalogs. */
const BARRED_FROM_ENTRY = /node_modules\/(react|react-dom|preact|ky)\/|^widgets\/(?!(\w+\/)?catalog(-everyday)?\.ts$)/;

export function findBarredModules(files: ScriptFile[]): string[] {
  const modules = Object.keys(files.find(({ name }) => name === ENTRY_NAME)?.modules ?? {});
  return modules
    .filter((module) => BARRED_FROM_ENTRY.test(module))
    .map((module) => `the entry must not contain ${module}`);
}

/** Whatever is built needs a budget, and a budget needs something built. */
export function findUnbudgeted(built: string[], budgeted: Budgets['files' | 'pages'] = {}): string[] {
  const advice = 'run "npm run budgets -- --update"';
  return [
    ...built.filter((name) => !(name in budgeted)).map((name) => `${name} has no budget; ${advice}`),
    ...Object.keys(budgeted)
      .filter((name) => !built.includes(name))
      .map((name) => `${name} has a budget but is not built; ${advice}`),
  ];
}
