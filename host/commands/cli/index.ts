#!/usr/bin/env node
import { version } from '../../../package.json';
import { InputError } from '../../errors';
import { budgetCommand } from './budget';
import { buildCommand } from './build';
import { checkCommand } from './check';
import { inboxCommand } from './inbox';
import { pushCommand } from './push';
import { serveCommand } from './serve';

const commands = new Map([
  ['serve', serveCommand],
  ['build', buildCommand],
  ['check', checkCommand],
  ['inbox', inboxCommand],
  ['push', pushCommand],
  ['budget', budgetCommand],
]);

function help(): string {
  const lines = [...commands].map(([name, { usage, summary }]) => `  porchlight ${name} ${usage}\n      ${summary}`);
  return ['Usage:', ...lines].join('\n');
}

async function main([name, ...args]: string[]) {
  if (!name || [name, ...args].some((word) => word === '--help' || word === '-h')) return console.log(help());
  if (name === '--version') return console.log(version);
  const command = commands.get(name);
  if (!command) throw new InputError(`Unknown command "${name}"; the commands are ${[...commands.keys()].join(', ')}`);
  await command.run(args);
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error instanceof InputError ? `porchlight: ${error.message.replace(/\s+/g, ' ')}` : error);
  process.exitCode = 1;
});
