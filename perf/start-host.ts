import { pathToFileURL } from 'node:url';
import type * as Host from '../host';

/** The built host, which finds the browser files beside itself. */
export const importHost = (): Promise<typeof Host> => import(pathToFileURL('dist/host.js').href);

/** Nothing is stored here. The default folder may be a site's own. */
const NO_DATA = 'dist/no-data';

export async function startHost(site: string): Promise<Host.RunningServer> {
  return (await importHost()).serve({ site, port: 0, data: NO_DATA, databaseUrl: '' });
}
