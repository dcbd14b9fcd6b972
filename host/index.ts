export { type BuildOptions, type BuildSummary, build } from './build/build';
export { type CheckOptions, check } from './check/check';
export type { Finding, FindingKind, Report } from './check/report';
export type { Config } from './config/schema';
export { InputError } from './errors';
export { type RunningServer, type ServeOptions, serve } from './server/serve';
