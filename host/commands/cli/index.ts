#!/usr/bin/env node
import { Command, type CommanderError } from 'commander';
import { version } from '../../../package.json';
import { InputError } from '../../errors';
import { oneLine } from '../../text/one-line';
import { budgetCommand } from './budget';
import { buildCommand } from './build';
import { checkCommand } from './check';
import { backupCommand, handOverCommand, moveDataCommand } from './data';
import { inboxCommand } from './inbox';
import { exitOnInterrupt } from './interrupt';
import { localizeCommand } from './localize';
import { pushCommand } from './push';
import { serveCommand } from './serve';
import { testMailCommand } from './test-mail';
import { vitalsCommand } from './vitals';

// A command that reads a site imports that code when it runs, so that the others start sooner.
const commands = [
  serveCommand,
  buildCommand,
  checkCommand,
  localizeCommand,
  inboxCommand,
  testMailCommand,
  pushCommand,
  backupCommand,
  moveDataCommand,
  handOverCommand,
  budgetCommand,
  vitalsCommand,
];
const words = process.argv.slice(2);

/** Commander would take `--out --config` to name a folder. */
function refuseOptionAsValue({ options }: Command) {
  const lacking = options.find(({ long, required }) =>
    words.some((word, index) => required && word === long && /^-./.test(words[index + 1] ?? '')),
  )?.long;
  if (lacking) throw new InputError(`${lacking} needs a value; write one that starts with a dash as ${lacking}=-value`);
}

function refuseMistake({ code, exitCode, message }: CommanderError, help: string) {
  const advice = code === 'commander.excessArguments' ? 'quote text that has spaces, or see' : 'see';
  if (exitCode) throw new InputError(`${message.replace(/^error: |\.$/g, '')}; ${advice} ${help}`);
}

const program = new Command('porchlight')
  .version(version, '--version')
  .helpCommand(false)
  .enablePositionalOptions()
  .hook('preAction', (_, command) => refuseOptionAsValue(command))
  .on('command:*', ([name]) => {
    throw new InputError(
      `Unknown command "${name}"; the commands are ${commands.map((known) => known.name()).join(', ')}`,
    );
  });
for (const command of commands) program.addCommand(command);
for (const command of [program, ...commands]) {
  const help = command.parent ? `porchlight ${command.name()} --help` : 'porchlight --help';
  command.configureOutput({ writeErr() {} }).exitOverride((error) => refuseMistake(error, help));
}

exitOnInterrupt();
program.parseAsync(words.some((word) => word !== '--') ? words : ['--help'], { from: 'user' }).catch((error) => {
  console.error(error instanceof InputError ? `porchlight: ${oneLine(error.message)}` : error);
  process.exitCode = 1;
});
