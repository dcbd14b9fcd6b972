// Builds `dist/` for `npm pack`, `npm publish` and an install from a git URL.
import { spawnSync } from 'node:child_process';

const { INIT_CWD, npm_command, npm_config_ignore_scripts } = process.env;
// npm also runs this after installing a clone's own dependencies, where every other script builds for itself.
const isOwnInstall = ['ci', 'install'].includes(npm_command) && INIT_CWD === process.cwd();
// npm 10 runs it even for `npm pack --ignore-scripts`.
const isUnwanted = npm_config_ignore_scripts === 'true';

if (!isOwnInstall && !isUnwanted) {
  // To standard error, since `npm pack` prints the tarball's name on standard output.
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'tools/build/index.ts'], { stdio: [0, 2, 2] });
  process.exit(status ?? 1);
}
