// `npm run bench` runs every file in bench/, and `npm run bench -- NAME [ARGUMENT]...` runs one.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';

const FOLDER = 'perf/bench';
const names = readdirSync(FOLDER).map((file) => path.basename(file, '.ts'));
const [chosen, ...args] = process.argv.slice(2);

if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}"; the benchmarks are ${names.join(', ')}`);
  process.exit(1);
}

/** In a process of its own, so that none measures what another left behind. */
function passes(name: string): boolean {
  console.log(`\n${name}`);
  const command = ['--import', 'tsx', `${FOLDER}/${name}.ts`, ...args];
  return spawnSync(process.execPath, command, { stdio: 'inherit' }).status === 0;
}

const failed = (chosen ? [chosen] : names).filter((name) => !passes(name));
if (failed.length) console.error(`\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length ? 1 : 0;
