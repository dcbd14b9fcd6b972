import { publishedPage } from '../support/pages';
import { test as base } from '../support/test';

const allMounted = (page) =>
  page.waitForFunction(() => porchlight.widgets().every(({ status }) => status === 'mounted' || status === 'failed'));

/** Collects what the page's own scripts hear through `dmAPI`. Resolves with a function that reads it. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    dmAPI.subscribeToAllEvents((key, value) => heard.push([key, value]));
  });
  return () => page.evaluate(() => heard);
}

export const test = base.extend({
  /** Opens a page with `content`, all of it near the top, and waits for its widgets. */
  show: async ({ page, visit }, use) => {
    await use(async (content, { config, path, ...options } = {}) => {
      const running = await visit(publishedPage({ content, ...options }), { config, path });
      await allMounted(page);
      return running;
    });
  },

  /** Answers for a third party's script, with `body` or else a failure. Resolves with the addresses asked for. */
  serveScript: async ({ page }, use) => {
    await use(async (pattern, body) => {
      const asked = [];
      await page.route(pattern, (route) => {
        asked.push(route.request().url());
        return body === undefined ? route.abort() : route.fulfill({ contentType: 'text/javascript', body });
      });
      return asked;
    });
  },
});
