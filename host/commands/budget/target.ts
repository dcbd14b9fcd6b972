import { existsSync } from 'node:fs';
import { InputError } from '../../errors';
import { type OptimizerCache, openCache } from '../../pages/optimize/cache';
import { cacheFolderIn } from '../../site/site';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../temporary-folders';
import { type RunningServer, type ServeOptions, serve } from '../serve/serve';

export const isAddress = (target: string) => /^[a-z][a-z\d+.-]+:\/\//i.test(target);

const BARE_ADDRESS = /^(localhost|[\w-]+(\.[\w-]+)+)(?<!\.zip)(:\d+)?(\/|$)/i;

/** Where the pages are: at the address given, or on a host that is started for a site's folder or zip. */
export async function openTarget(
  target: string,
  { config, optimize }: Pick<ServeOptions, 'config' | 'optimize'> = {},
): Promise<RunningServer & { cache?: OptimizerCache }> {
  if (isAddress(target)) {
    if (!/^https?:/i.test(target) || !URL.parse(target))
      throw new InputError(`${target} is not an http or https address`);
    if (config) throw new InputError('A config file applies to a folder or a zip, not to an address');
    if (optimize) throw new InputError('--optimize applies to a folder or a zip, not to an address');
    return { url: target, close: async () => {} };
  }
  if (BARE_ADDRESS.test(target) && !existsSync(target))
    throw new InputError(`The site folder ${target} does not exist. An address starts with https:// or http://`);

  // So that the visits leave nothing in the site's own data, and its waiting mail is not sent from here.
  const data = makeTemporaryFolder();
  const cleanUp = () => removeTemporaryFolder(data);
  const options = { site: target, config, data, databaseUrl: '', port: 0, optimize, waitsForOptimizer: true };
  const server = await serve(options).catch((error) => {
    cleanUp();
    throw error;
  });
  return { url: server.url, cache: openCache(cacheFolderIn(data)), close: () => server.close().finally(cleanUp) };
}
