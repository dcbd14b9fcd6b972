import type { Browser, LaunchOptions } from 'playwright-core';
import { InputError } from '../../errors';
import { findBrowsers } from './find-browsers';

const GET_A_BROWSER =
  'Get one with "npx playwright-core install --with-deps chromium-headless-shell", or name yours with --browser';

async function importPlaywright() {
  try {
    return await import('playwright-core');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError(
      `Measuring needs Playwright: run "npm install --save-dev playwright-core". It also needs Chrome or Chromium. ${GET_A_BROWSER}`,
    );
  }
}

/** Playwright's own download, then the machine's, then Chrome and Edge where Playwright knows to look. */
function installedBrowsers(): LaunchOptions[] {
  return [
    {},
    ...findBrowsers().map((executablePath) => ({ executablePath })),
    { channel: 'chrome' },
    { channel: 'msedge' },
  ];
}

/** No other host or port resolves, which stops sockets and early connections as well as requests. */
function confineTo({ hostname, port, protocol }: URL): string[] {
  const address = `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return ['--no-proxy-server', `--host-resolver-rules=MAP ${address} ${address}, MAP * ~NOTFOUND`];
}

export async function launchBrowser(
  executablePath: string | undefined,
  onlyOrigin?: URL,
  flags: string[] = [],
): Promise<Browser> {
  const { chromium } = await importPlaywright();
  const args = [...flags, ...(onlyOrigin ? confineTo(onlyOrigin) : [])];
  const reasons: string[] = [];
  for (const candidate of executablePath ? [{ executablePath }] : installedBrowsers()) {
    try {
      return await chromium.launch({ ...candidate, args });
    } catch (error) {
      reasons.push(firstLineOf(error));
    }
  }
  const reason = executablePath ? reasons[0] : reasons.find((text) => !/doesn't exist|not found/.test(text));
  throw new InputError(
    `${reason ? `Cannot start ${executablePath ?? 'the browser'} (${reason})` : 'Found no Chrome or Chromium'}. ${GET_A_BROWSER}`,
  );
}

/** Playwright's messages start with the name of the call, and go on with its log. */
export const firstLineOf = (error: unknown): string =>
  (error as Error).message.replace(/^\w+\.\w+: /, '').replace(/\n.*/s, '');
