// Serves the demo, and builds again and restarts whenever a source file changes.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';

const SOURCES = ['adapters', 'core', 'demo', 'entries', 'host', 'widgets'];
/** An editor's save touches a file several times. */
const SETTLE_MS = 150;

let server: ChildProcess | undefined;
let timer: NodeJS.Timeout | undefined;

async function rebuild() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  const { status } = spawnSync('npm', ['run', '--silent', 'build:demo'], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  if (status !== 0) return console.error('The build failed. Waiting for a change…');
  server = spawn(
    process.execPath,
    ['dist/cli.js', 'serve', 'demo/site', '--data', 'demo/.porchlight-data', ...process.argv.slice(2)],
    {
      stdio: 'inherit',
    },
  );
}

for (const folder of SOURCES) {
  watch(folder, { recursive: true }, (_, file) => {
    if (folder === 'demo' && file?.startsWith('site')) return;
    clearTimeout(timer);
    timer = setTimeout(rebuild, SETTLE_MS);
  });
}
await rebuild();
