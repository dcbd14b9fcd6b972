import { type ParseArgsConfig, parseArgs } from 'node:util';
import { InputError } from '../../errors';

export interface Command {
  /** What follows the command's name in the help. */
  usage: string;
  summary: string;
  run(args: string[]): Promise<void>;
}

export function readArguments<Options extends ParseArgsConfig['options']>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the cause; the rest is advice for another kind of program.
    throw new InputError(`${(error as Error).message.split(/\.\s/)[0]}; see porchlight --help`);
  }
}

export function onlySite(positionals: string[]): string {
  const [site, ...extra] = positionals;
  if (!site) throw new InputError('Name the site: a folder or a zip');
  if (extra.length)
    throw new InputError(`Expected one site, but got ${positionals.length}; quote a name that has spaces`);
  return site;
}

/** A signal would end the process without its `exit` event, on which temporary folders are removed. */
export function exitOnInterrupt(): void {
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
}
