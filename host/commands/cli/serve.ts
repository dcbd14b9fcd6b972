import { Command, Option } from 'commander';
import { InputError } from '../../errors';
import { startJsonLog } from '../../server/json-log';
import type { ServeOptions } from '../serve/serve';
import { reloadOnHangUp, stopGentlyWith } from './interrupt';
import { configOption, dataOption, noOptimizeOption, optimizeOption, siteArgument } from './options';

/** Within the 30 s after which Kubernetes kills a process. */
const GRACE_SECONDS = 25;

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InputError(`--port takes 0 to 65535, not "${text}"`);
  return Number(text);
}

type ServeFlags = Omit<ServeOptions, 'site'> & { sites?: string; log?: 'text' | 'json' };

async function start(site: string | undefined, { sites, log, ...options }: ServeFlags) {
  if (log === 'json') startJsonLog();
  const { serve } = await import('../serve/serve');
  if (sites === undefined) {
    if (site === undefined)
      throw new InputError("missing required argument 'site', or --sites; see porchlight serve --help");
    return serve({ ...options, site });
  }
  const server = await serve({ ...options, sites, ...(site !== undefined && { site }) });
  reloadOnHangUp(server.reload);
  return server;
}

export const serveCommand = new Command('serve')
  .description('Serve a site, or many, with a working runtime')
  .argument('[site]', siteArgument.description)
  .addOption(new Option('--sites <file>', 'serve all the sites of this file instead'))
  .option('--port <number>', 'the port, or 0 for any free one (default: 4173)', readPort)
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .addOption(
    new Option('--log <format>', 'json gives a line for each request too (default: text)').choices(['text', 'json']),
  )
  .addOption(optimizeOption)
  .addOption(noOptimizeOption)
  .addOption(dataOption)
  .addOption(configOption)
  .action(async (site: string | undefined, options: ServeFlags) => {
    // Node takes an empty host to mean every network.
    if (options.host === '') throw new InputError('--host takes an address, such as 0.0.0.0');
    const server = await start(site, options);
    stopGentlyWith(() => server.close({ graceSeconds: GRACE_SECONDS }));
    console.log(`Listening on ${server.url}`);
  });
