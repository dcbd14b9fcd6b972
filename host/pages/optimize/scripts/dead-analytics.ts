// Exports report each view to the builder's own account with Universal Analytics, a service that has closed.
import type { PageScript } from './page-scripts';
import type { Statement } from './syntax';

export const BUILDERS_ACCOUNT = /^UA-7265702-\d+$/;
const LIBRARY = /\/\/www\.google-analytics\.com\/analytics\.js$/;

const callsAnalytics = ({ uses }: Statement) => uses.some(({ path }) => path[0] === 'ga');
const isCommand = ({ names }: Statement) => names.size === 1 && names.has('ga');

/** The tags to drop, and the statements. There are none where the owner uses the library too. */
export function findDeadAnalytics(scripts: PageScript[]): { tags: PageScript[]; statements: Statement[] } {
  const [user, ...others] = scripts.filter(({ statements }) => statements?.some(callsAnalytics));
  const statements = user?.statements?.filter(isCommand) ?? [];
  const accounts = statements.flatMap(({ strings }) => (strings[0] === 'create' ? `${strings[1]}` : []));
  const isBuilders =
    user?.kind === 'inline' && accounts.length && accounts.every((each) => BUILDERS_ACCOUNT.test(each));
  if (!isBuilders || others.length) return { tags: [], statements: [] };
  return { tags: scripts.filter(({ url }) => LIBRARY.test(url ?? '')), statements };
}
