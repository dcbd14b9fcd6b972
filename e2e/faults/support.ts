import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** The built demo's files by path, to be served with changes. */
export const demoFiles = () =>
  Object.fromEntries(globSync('**', { cwd: 'demo/site' }).map((name) => [name, readFileSync(`demo/site/${name}`)]));

export const demoConfig = (changes) => ({
  ...JSON.parse(readFileSync('demo/site/porchlight.config.json', 'utf8')),
  ...changes,
});

/** Runs timers of up to a second fifty times as fast, so that a chunk's three attempts take no time. */
export const hurryRetries = (page) =>
  page.addInitScript(() => {
    const setRealTimeout = setTimeout;
    window.setTimeout = (task, delay, ...rest) => setRealTimeout(task, delay <= 1000 ? delay / 50 : delay, ...rest);
  });

/** Resolves with a function that makes requests for these files fail. Unlike a route, it leaves the cache on. */
export async function createBlocker(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  return (...files) =>
    session.send('Network.setBlockedURLs', { urls: ['https://*', ...files.map((file) => `*${file}*`)] });
}
