import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];
const MACOS_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** `CHROMIUM`, or else the system's browser, or else the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  return process.env.CHROMIUM || [...onPath, MACOS_CHROME, chromium.executablePath()].find((file) => existsSync(file));
}

/** A browser that can reach nothing but this machine. */
export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
};
