// Runs before `npm start`, `npm test` and `npm run dev`, so that each works on a fresh clone.
// With `--demo`, a first install leaves out what only the checks need, which is half of the download.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const FOR_CHECKS =
  /^@(types|biomejs|arethetypeswrong|axe-core)\/|playwright|puppeteer|happy-dom|^(concurrently|fast-check|mailparser|publint|react-18|smtp-server|vite)$/;
const STAGE = '.installing';

const readManifest = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
const locked = readManifest('package-lock.json').packages;

/** By the lock, since the manifest may give a range, or a folder, which has no version. */
function isInstalled([name]) {
  const folder = `node_modules/${name}`;
  return existsSync(folder) && readManifest(`${folder}/package.json`).version === locked[folder].version;
}

const npm = (args, options) => spawnSync('npm', args, { shell: process.platform === 'win32', ...options });

function install(cwd) {
  console.log('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  return npm(args, { cwd, stdio: 'inherit' }).status ?? 1;
}

/** The lock names no registry. Without addresses, npm would download each package's whole history to find them. */
function lockWithAddresses() {
  const lock = readManifest('package-lock.json');
  const registry = npm(['config', 'get', 'registry'], { encoding: 'utf8' }).stdout?.trim().replace(/\/$/, '');
  for (const [folder, entry] of Object.entries(lock.packages)) {
    // The stage lacks the checkout's own folders.
    if (entry.link || folder.startsWith('tests/')) delete lock.packages[folder];
    const name = entry.name ?? folder.split('node_modules/').pop();
    if (folder && registry) entry.resolved ??= `${registry}/${name}/-/${name.split('/').pop()}-${entry.version}.tgz`;
  }
  return lock;
}

/** npm cannot omit some dev dependencies and keep others, so it is given a shorter manifest in a folder of its own. */
function installOnly(manifest) {
  mkdirSync(STAGE, { recursive: true });
  writeFileSync(`${STAGE}/package.json`, JSON.stringify(manifest));
  writeFileSync(`${STAGE}/package-lock.json`, JSON.stringify(lockWithAddresses()));
  const status = install(STAGE);
  if (status === 0) renameSync(`${STAGE}/node_modules`, 'node_modules');
  rmSync(STAGE, { recursive: true });
  return status;
}

const { dependencies, devDependencies } = readManifest('package.json');
const isDemo = process.argv.includes('--demo');
const tools = Object.entries(devDependencies).filter(([name]) => !(isDemo && FOR_CHECKS.test(name)));

if (![...Object.entries(dependencies), ...tools].every(isInstalled)) {
  const isFirst = isDemo && !existsSync('node_modules');
  process.exit(isFirst ? installOnly({ dependencies, devDependencies: Object.fromEntries(tools) }) : install('.'));
}
