import { writeFileSync } from 'node:fs';
import { commandPath, LIST_COMMAND } from '../../adapters/platform/blog';
import { NO_SCRIPT_PATH } from '../../adapters/platform/forms';
import { SWAP_FLAG } from '../../adapters/platform/pages';
import { WIDGET_REFRESH_PATH } from '../../adapters/platform/refresh';
import { navItemsPath } from '../../adapters/platform/site-data';
import { folderWith } from '../../tests/support/folders';
import { post, statusOf } from '../forms/requests';
import { readInbox } from '../forms/support';
import { blogSite, shopSite } from '../listings/sites';
import { publishedPage } from '../support/pages';
import { expect } from '../support/test';
import { test } from './support';

/** Enough for a file to go to a worker. */
const PADDING = ' '.repeat(40_000);

test('a worker makes the same of a page as the host does of a small one', async ({ host }) => {
  const form = '<form method="post" action="/api/ask"><label>Your wish <input name="wish"></label></form>';
  const files = {
    ...blogSite(),
    ...shopSite(),
    'Pages/desktop/home/index.html': shopSite()['index.html'],
    'Pages/desktop/ask/index.html': publishedPage({
      content: `${form}<a href="../home/">Home</a><iframe src="https://maps.example/"></iframe>`,
      head: '<script src="../../../Scripts/desktop.js"></script>',
    }),
    'Pages/desktop/404/index.html': publishedPage({ content: '<img src="../../../pot.svg">' }),
    'Scripts/desktop.js': 'var a = 1;\n{"@context": "stray"}\nvar b = 2;',
    'blog.rss': '<rss><item><title>Fed</title><link>https://old.example/fed</link></item></rss>',
    'pot.svg': '<svg/>',
  };
  const config = { publicUrl: 'https://pottery.example', consent: 'opt-in', forms: { adopt: ['/api/ask'] } };

  async function answersWith(padding) {
    const padded = Object.entries(files).map(([name, text]) => [
      name,
      /\.(html|js|rss)$/.test(name) ? text + padding : text,
    ]);
    const { url, data } = await host(Object.fromEntries(padded), config);
    const responses = await Promise.all([
      ...['/ask', `/ask?${SWAP_FLAG}=1`, '/a/b/missing', '/Scripts/desktop.js', navItemsPath('s')].map((path) =>
        fetch(url + path),
      ),
      fetch(url + commandPath('s'), {
        method: 'POST',
        body: JSON.stringify({ commandID: LIST_COMMAND, 'visible-items': 9 }),
      }),
      post(url, { pageAlias: 'home', elementId: '101' }, {}, WIDGET_REFRESH_PATH),
      post(url, { wish: 'A mug' }, {}, '/api/ask'),
    ]);
    const texts = await Promise.all(responses.map(async (each) => (await each.text()).replace(PADDING, '')));
    return [...texts, JSON.stringify(readInbox(data)[0].answers)];
  }

  const small = await answersWith('');
  const signs = [
    'https://pottery.example/ask',
    'dmBody',
    '"/pot.svg"',
    'var b',
    'Start',
    'Fed',
    'Ash',
    'Thank you',
    'Your wish',
  ];
  expect(small).toEqual(signs.map((sign) => expect.stringContaining(sign)));
  expect(await answersWith(PADDING)).toEqual(small);
});

test('a page that runs its worker out of memory holds up nothing, and is not tried again until it changes', async ({
  command,
}) => {
  // Two workers must each fill their memory, which takes long on a busy machine.
  test.slow();
  const site = folderWith({ 'index.html': `<h1>Hello</h1>${PADDING}`, 'huge.html': '<br>'.repeat(1_000_000) });
  const { url, log, child } = await command([site], { NODE_OPTIONS: '--max-old-space-size=96' });
  const crashes = () => log().match(/heap out of memory/g)?.length;
  // The first send makes the database, which takes a while of its own.
  await post(url);
  const order = [];
  const huge = fetch(`${url}/huge.html`).then(({ status }) => order.push(`huge ${status}`));
  order.push(`send ${await statusOf(url)}`, `plain send ${await statusOf(url, {}, {}, NO_SCRIPT_PATH)}`);
  await huge;
  expect(order).toEqual(['send 200', 'plain send 200', 'huge 500']);
  await expect.poll(log).toMatch(/Cannot read huge\.html: .*lack of memory/);
  await expect.poll(crashes).toBe(2);

  expect((await fetch(`${url}/huge.html`)).status).toBe(500);
  expect(await (await fetch(url)).text()).toContain('<h1>Hello</h1>');
  expect(crashes()).toBe(2);
  writeFileSync(`${site}/huge.html`, '<h1>Mended</h1>');
  expect(await (await fetch(`${url}/huge.html`)).text()).toContain('Mended');
  expect(child.exitCode).toBe(null);
});
