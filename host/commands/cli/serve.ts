import { InputError } from '../../errors';
import { serve } from '../serve/serve';
import { type Command, onlySite, readArguments } from './command';

function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InputError(`--port takes 0 to 65535, not "${text}"`);
  return Number(text);
}

export const serveCommand: Command = {
  usage: '<site> [--port N] [--host H] [--data DIR] [--config FILE]',
  summary: 'Serve a site with a working runtime',
  async run(args) {
    const { values, positionals } = readArguments(args, {
      port: { type: 'string' },
      host: { type: 'string' },
      data: { type: 'string' },
      config: { type: 'string' },
    });
    // Node takes an empty host to mean every network.
    if (values.host === '') throw new InputError('--host takes an address, such as 0.0.0.0');
    const server = await serve({ ...values, site: onlySite(positionals), port: readPort(values.port) });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
    console.log(`Listening on ${server.url}`);
  },
};
