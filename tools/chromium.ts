import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findBrowsers } from '../host/commands/browser/find-browsers';

/** `CHROMIUM`, or else the system's browser, or else the one that Playwright downloaded. */
export function findChromium({ whole = true } = {}): string | undefined {
  return process.env.CHROMIUM || [...findBrowsers({ whole }), chromium.executablePath()].find(existsSync);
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

/** The headless shell, where there is one. */
export const quickLaunchOptions: LaunchOptions = {
  ...launchOptions,
  executablePath: findChromium({ whole: false }),
};
