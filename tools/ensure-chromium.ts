import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium';

if (!findChromium()) {
  spawnSync('npx', ['playwright', 'install', 'chromium'], { stdio: 'ignore', shell: process.platform === 'win32' });
}
if (!findChromium()) {
  console.error(
    'The tests need Chromium: install it (on Debian, `apt-get install chromium`) or set CHROMIUM to its path.',
  );
  process.exit(1);
}
