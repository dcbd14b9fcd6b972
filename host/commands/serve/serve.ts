import { InputError } from '../../errors';
import { type HostedSiteOptions, openHostedSite } from './hosted-site';
import { type ListenOptions, listen, type RunningServer } from './listener';
import { type ManySitesOptions, openManySites } from './many/many-sites';

export type { RunningServer };

export interface ServeOptions extends HostedSiteOptions, ListenOptions {}

export interface ServeSitesOptions extends ManySitesOptions, ListenOptions {}

export interface RunningSites extends RunningServer {
  /** Reads the file, and opens every site again. No request is dropped. */
  reload(): Promise<void>;
}

/** Serves each site of a sites file at its own host names. Rejects with an `InputError` when the file is at fault. */
export function serve(options: ServeSitesOptions): Promise<RunningSites>;
/** Serves a site with its pages upgraded. Rejects with an `InputError` when the options are at fault. */
export function serve(options: ServeOptions): Promise<RunningServer>;
export async function serve({ port, host, ...options }: ServeOptions | ServeSitesOptions): Promise<RunningServer> {
  if (!('sites' in options) || options.sites === undefined)
    return listen(await openHostedSite(options as HostedSiteOptions), { port, host });
  const { site, config } = options as Partial<HostedSiteOptions>;
  if (site !== undefined || config !== undefined)
    throw new InputError('With --sites, each site and its config are named in that file, and not beside it');
  const sites = await openManySites(options);
  return Object.assign(await listen(sites, { port, host }), { reload: sites.reload });
}
