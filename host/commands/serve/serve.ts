import { type HostedSiteOptions, openHostedSite } from './hosted-site';
import { type ListenOptions, listen, type RunningServer } from './listener';
import { type ManySites, type ManySitesOptions, openManySites } from './many/many-sites';

export type { RunningServer };

export interface ServeOptions extends HostedSiteOptions, ListenOptions {}

/** Serves a site with its pages upgraded. Rejects with an `InputError` when the options are at fault. */
export async function serve({ port, host, ...options }: ServeOptions): Promise<RunningServer> {
  return listen(await openHostedSite(options), { port, host });
}

export interface ServeSitesOptions extends ManySitesOptions, ListenOptions {}

/** Serves each site of a sites file at its own host names. Rejects with an `InputError` when the file is at fault. */
export async function serveSites({
  port,
  host,
  ...options
}: ServeSitesOptions): Promise<RunningServer & Pick<ManySites, 'reload'>> {
  const sites = await openManySites(options);
  return { ...(await listen(sites, { port, host })), reload: sites.reload };
}
