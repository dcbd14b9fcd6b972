import which from 'which';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/**
 * The paths of this machine's Chromium and Chrome, best first. The headless shell opens pages a third faster, but has
 * no push and no back/forward cache, so `whole` leaves it out.
 */
export const findBrowsers = ({ whole = false } = {}): string[] =>
  (whole ? COMMANDS : ['chromium-headless-shell', ...COMMANDS]).flatMap(
    (name) => which.sync(name, { nothrow: true }) ?? [],
  );
