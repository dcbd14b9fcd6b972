import { type HostedSiteOptions, openHostedSite } from './hosted-site';
import { type ListenOptions, listen, type RunningServer } from './listener';

export type { RunningServer };

export interface ServeOptions extends HostedSiteOptions, ListenOptions {}

/** Serves a site with its pages upgraded. Rejects with an `InputError` when the options are at fault. */
export async function serve({ port, host, ...options }: ServeOptions): Promise<RunningServer> {
  return listen(await openHostedSite(options), { port, host });
}
