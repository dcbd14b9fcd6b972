import { pathToFileURL } from 'node:url';
import type * as Host from '../host';

/** The built host, which finds the browser files beside itself. */
export async function startHost(site: string): Promise<Host.RunningServer> {
  const { serve }: typeof Host = await import(pathToFileURL('dist/host.js').href);
  return serve({ site, port: 0 });
}
