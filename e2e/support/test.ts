import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import AxeBuilder from '@axe-core/playwright';
import { test as base, devices, expect } from '@playwright/test';
import { serve } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';

export { expect };

const { defaultBrowserType: _, ...pixel } = devices['Pixel 7'];

/** For `test.use`. */
export const PHONE = { ...pixel, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 };
export const TABLET = {
  ...PHONE,
  viewport: { width: 820, height: 1100 },
  userAgent: devices['Galaxy Tab S4'].userAgent,
};

export const builtFiles = JSON.parse(readFileSync('dist/chunks.json', 'utf8'));

/** Matches a chunk's URL, retries included. */
export const chunkUrl = (name) => new RegExp(`/${builtFiles.find((built) => built.name === name).file}(\\?|$)`);

export const test = base.extend({
  /** Starts the real host on a folder, or on files given by path. Resolves with its `url`, `folder` and `data`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const servers = [];
    await use(async (site, config) => {
      const folder = typeof site === 'string' ? site : folderWith(site);
      const data = folderWith();
      const configFile = config && `${folderWith({ 'config.json': config })}/config.json`;
      const server = await serve({ site: folder, port: 0, data, config: configFile });
      servers.push(server);
      return { url: server.url, folder, data };
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  /** Starts a loopback server that stands in for a third party. Resolves with its URL. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  standIn: async ({}, use) => {
    const servers = [];
    await use(async (answer) => {
      const server = createServer(answer).listen(0, '127.0.0.1');
      servers.push(server);
      await once(server, 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** Serves a page, or a site's files, opens its home page and waits for the widgets that start at once. */
  visit: async ({ page, host }, use) => {
    await use(async (site, { config, path = '/' } = {}) => {
      const running = await host(
        typeof site === 'string' && site.includes('<') ? { 'index.html': site } : site,
        config,
      );
      await page.goto(running.url + path);
      await widgetsSettled(page);
      return running;
    });
  },

  /** What the runtime has written to the console. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  logs: ({}, use) => use([]),

  /** Uncaught errors. Any left in here fails the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  uncaught: ({}, use) => use([]),

  // Not an automatic fixture, which would open a page for the many tests that need none.
  page: async ({ page, logs, uncaught }, use) => {
    page.on('console', (message) => message.text().startsWith('[porchlight]') && logs.push(message.text()));
    page.on('pageerror', (error) => uncaught.push(error.message));
    await use(page);
    expect(uncaught, 'uncaught errors').toEqual([]);
  },
});

export async function widgetsSettled(page) {
  // After a press on a link, the next page may not have reached its scripts yet.
  await page.waitForFunction(() => window.porchlight);
  await page.evaluate(() => porchlight.ready);
  await page.waitForFunction(() => porchlight.widgets().every(({ status }) => status !== 'loading'));
}

/** For a widget that starts when seen, which `visit` does not wait for. */
export const mounted = (page, widget) =>
  page.waitForFunction(
    (wanted) => porchlight.widgets().some(({ name, status }) => name === wanted && status === 'mounted'),
    widget,
  );

/** Starts the widgets that are waiting to be seen, too. */
export async function startAllWidgets(page) {
  await widgetsSettled(page);
  await page.evaluate(async () => {
    const waiting = () => porchlight.widgets().filter(({ status }) => /waiting|loading/.test(status));
    while (waiting().length) await Promise.all(waiting().map((widget) => widget.start()));
  });
}

/** A list that fills up with the requests whose URL matches `pattern`. */
export function recordRequests(page, pattern = /./) {
  const requests = [];
  page.on('request', (request) => pattern.test(request.url()) && requests.push(request));
  return requests;
}

/** Returns a function that says which of the named chunks the page has asked for since. */
export function recordChunks(page, names) {
  const requests = recordRequests(page);
  return () => names.filter((name) => requests.some((request) => chunkUrl(name).test(request.url())));
}

/** Keeps requests that match `pattern` waiting until the returned function is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Resolves after the browser has drawn a frame with everything done so far. For checking that nothing happened. */
export const afterNextPaint = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const pressButton = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const scrollOf = (page) => page.evaluate(() => scrollY);
export const scrollPage = (page, top) => page.evaluate((y) => scrollTo(0, y), top);

/** Headless tabs never hide by themselves. */
export const setTabHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** One finger from `from`, moving by `by`, through the browser's real touch pipeline. */
export async function swipe(page, from, by) {
  const STEPS = 6;
  const session = await page.context().newCDPSession(page);
  // Stamped as a slow movement. A quick one starts a fling, and the browser spends the next tap on stopping that.
  let timestamp = Date.now() / 1000 - 2;
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.25) });
  await touch('touchStart', [from]);
  for (let step = 1; step <= STEPS; step++) {
    await touch('touchMove', [{ x: from.x + ((by.x ?? 0) * step) / STEPS, y: from.y + ((by.y ?? 0) * step) / STEPS }]);
  }
  await touch('touchEnd', []);
  await session.detach();
}

export const expectLog = (logs, pattern) => expect.poll(() => logs.join('\n')).toMatch(pattern);

/** Waits for the page's own list, `window.record`, to be `expected`. */
export const expectRecord = (page, expected) => expect.poll(() => page.evaluate(() => record)).toEqual(expected);

export async function expectAccessible(page, selector = 'html') {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)).toEqual([]);
}
