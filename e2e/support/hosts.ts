import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { SUB_PATH, staticHost } from './static-host';

/** The two ways to put a site's files online. Each takes the test's fixtures, and resolves with the home page's URL. */
export const HOSTS = {
  served: async ({ host }, files) => `${(await host(files)).url}/`,
  async built({ standIn }, files) {
    const out = `${folderWith()}/out`;
    await build({ site: folderWith(files), out, data: folderWith() });
    return (await standIn(staticHost(out))) + SUB_PATH;
  },
};
