export type { Baseline } from './commands/budget/baseline';
export { type BudgetOptions, budget } from './commands/budget/budget';
export type { Budgets, PageBudget } from './commands/budget/budgets';
export { formatBudgetReport } from './commands/budget/format';
export { renderBudgetReport } from './commands/budget/html-report';
export { renderBudgetMarkdown } from './commands/budget/markdown-report';
export type { BudgetFailure, BudgetReport, PageResult } from './commands/budget/report';
export { type BuildOptions, type BuildSummary, build } from './commands/build/build';
export { type CheckOptions, check } from './commands/check/check';
export type { Finding, FindingKind, Report } from './commands/check/report';
export { type BackupOptions, backup } from './commands/data/backup';
export { type MovedSite, moveData } from './commands/data/move-data';
export { type LocalizeOptions, type LocalizeSummary, localize } from './commands/localize/localize';
export { type OptimizePageOptions, optimizePage } from './commands/optimize-page';
export {
  type RunningServer,
  type RunningSites,
  type ServeOptions,
  type ServeSitesOptions,
  serve,
} from './commands/serve/serve';
export type { Difference, VerifiedPage } from './commands/verify/result';
export { formatVitalsReport } from './commands/vitals/format';
export { renderVitalsReport } from './commands/vitals/html-report';
export type { VitalsFigure, VitalsReport, VitalsSummary } from './commands/vitals/report';
export { type VitalsOptions, vitals } from './commands/vitals/vitals';
export type { Config } from './config/schema';
export { InputError } from './errors';
export type { OptimizedPage, Savings, Skipped } from './pages/optimize/result';
