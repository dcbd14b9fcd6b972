// Runs before `npm start`, `npm test` and `npm run dev`, so that each works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readManifest = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const { dependencies, devDependencies } = readManifest('package.json');
const isInstalled = ([name, version]) => readManifest(`node_modules/${name}/package.json`).version === version;

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm', ['ci', '--include=dev'], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
  process.exit(status ?? 1);
}
