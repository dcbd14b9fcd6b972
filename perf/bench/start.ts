// Times `npm start` in a fresh clone of the last commit, with an empty npm cache and no compiler.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

const scratch = mkdtempSync(path.join(tmpdir(), 'porchlight-start-'));
const clone = path.join(scratch, 'clone');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
execFileSync('git', ['clone', '--quiet', '.', clone]);

// `npm run` tells its scripts where this checkout and its tools are.
const ownEnvironment = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name));
const PATH = process.env.PATH?.split(path.delimiter).filter((folder) => !folder.startsWith(process.cwd()));
const env = {
  ...Object.fromEntries(ownEnvironment),
  PATH: PATH?.join(path.delimiter),
  npm_config_cache: path.join(scratch, 'cache'),
  CC: 'no',
  CXX: 'no',
};

const start = performance.now();
const npm = spawn('npm', ['start', '--', '--port', '0'], {
  cwd: clone,
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
  detached: true,
});
process.exitCode = 1;
for await (const line of createInterface(npm.stdout)) {
  if (/^\w/.test(line)) console.log(`${((performance.now() - start) / 1000).toFixed(1).padStart(5)} s  ${line}`);
  const url = /^Listening on (\S+)/.exec(line)?.[1];
  if (!url) continue;
  const page = await fetch(url).then((reply) => reply.text(), String);
  if (page.includes('/porchlight.js')) process.exitCode = 0;
  // npm does not pass a signal on through its shell, so the whole group gets it.
  process.kill(-(npm.pid as number));
}
