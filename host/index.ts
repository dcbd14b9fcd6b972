export type { Config } from './config/schema';
export { InputError } from './errors';
export { type RunningServer, type ServeOptions, serve } from './server/serve';
