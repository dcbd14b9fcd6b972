import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findCommand } from './find-command';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];
const MACOS_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** `CHROMIUM`, or else the system's browser, or else the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || findCommand(...COMMANDS) || [MACOS_CHROME, chromium.executablePath()].find(existsSync);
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

/** The headless shell, where there is one. It opens pages a third faster, but has no push and no back/forward cache. */
export const quickLaunchOptions: LaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM || findCommand('chromium-headless-shell') || findChromium(),
};
