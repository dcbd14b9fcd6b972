import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { publishedPage } from '../support/pages';
import { afterNextPaint, expect, test } from '../support/test';

// `porchlight` resolves to this package's own `exports`, as it would once installed.
const bundle = (contents, options) =>
  buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: 'e2e/package' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    ...options,
  }).outputFiles[0].text;

const node = (args, input) => spawnSync(process.execPath, args, { input, encoding: 'utf8' });

const HYDRATE = `import { hydrateRoot } from 'react-dom/client'; import { load } from 'porchlight'; import { App } from './app';
  window.load = load; hydrateRoot(document.getElementById('app'), <App />);`;

function renderOnServer() {
  const program = `import 'porchlight'; import { renderToString } from 'react-dom/server'; import { App } from './app';
    process.stdout.write(renderToString(<App />));`;
  const { stdout, stderr } = node(['--input-type=module'], bundle(program, { format: 'esm', packages: 'external' }));
  expect(stderr).toBe('');
  return `<div id="app">${stdout}</div><div style="height:4000px"></div><script src="/app.js"></script>`;
}

function complaintsOn(page) {
  const complaints = [];
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().includes('Failed to load')) complaints.push(message.text());
  });
  return complaints;
}

test('the example runs, defined before the runtime has loaded', async ({ page, visit, logs }) => {
  await visit({
    'index.html': publishedPage({
      head: '<script src="/finder.js"></script>',
      content: '<div data-class-finder="Classes"></div>',
    }),
    'finder.js': bundle("import '../../examples/class-finder'"),
    '_data/collections/Classes.csv': 'Name,Price,About\nWheel,45,Throw a bowl\nGlaze,30,Dip and pour',
  });
  await expect(page.getByRole('listitem')).toHaveText(['Glaze, £30', 'Wheel, £45']);
  await page.getByRole('searchbox').fill('whe');
  await expect(page.getByRole('listitem')).toHaveText(['Wheel, £45']);
  for (const _ of ['once', 'again']) {
    await page.getByRole('button', { name: 'Wheel' }).click();
    await expect(page.getByRole('dialog', { name: 'Wheel' })).toContainText('Throw a bowl');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.locator('[data-class-finder]')).toBeEmpty();
  expect(logs).toEqual([]);
});

test('an app rendered on a server hydrates, and attaches to a runtime that it loads later', async ({
  page,
  host,
  standIn,
}) => {
  const complaints = complaintsOn(page);
  const cdn = await host({ 'index.html': '<p>' });
  const [html, script] = [publishedPage({ content: renderOnServer() }), bundle(HYDRATE)];
  const site = await standIn(({ url }, response) => {
    if (url === '/') response.setHeader('content-type', 'text/html').end(html);
    else if (url === '/app.js') response.end(script);
    else response.writeHead(401).end();
  });
  await page.goto(site);
  await expect(page.locator('#facts')).toHaveText(`${'undefined '.repeat(4)}desktop null undecided`);

  expect(await page.evaluate(() => load('/gone.js').catch(({ message }) => message))).toContain(
    '/gone.js did not load',
  );
  const loadTwice = async (url) => (await Promise.all([load(url), load(url)])).map((runtime) => runtime === porchlight);
  expect(await page.evaluate(loadTwice, `${cdn.url}/_porchlight/porchlight.js`)).toEqual([true, true]);
  await expect(page.locator('#facts')).toHaveText('test-site home desktop live desktop null granted');
  await expect(page.locator('#served').getByRole('timer')).toBeVisible();
  expect(complaints).toEqual([]);
});

test("hooks share the page's state, and a scroll draws only what reads it", async ({ page, visit }) => {
  const complaints = complaintsOn(page);
  const files = { 'index.html': publishedPage({ bodyEnd: renderOnServer() }), 'app.js': bundle(HYDRATE) };
  await visit(files, { config: { consent: 'opt-in' } });
  await expect(page.locator('#facts')).toHaveText('test-site home desktop live desktop null undecided');
  await page.locator('#facts').click();
  await page.setViewportSize({ width: 800, height: 600 });
  await page.evaluate(() => dm_gaq_push_event('Share', 'click', 'mail'));
  await expect(page.locator('#facts')).toHaveText('test-site home desktop live tablet null granted mail');
  expect(await page.evaluate(() => porchlight.consent.$state.get())).toBe('granted');

  await afterNextPaint(page);
  await page.evaluate(() => (window.draws = {}));
  for (const pixels of [300, 600]) {
    await page.evaluate((top) => scrollTo(0, top), pixels);
    await expect(page.locator('#pixels')).toHaveText(`${pixels}`);
  }
  expect(await page.evaluate(() => draws)).toEqual({});
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(page.locator('#far')).toHaveText('true');
  expect(await page.evaluate(() => Object.keys(draws))).toEqual(['far']);
  expect(complaints).toEqual([]);
});

test('widgets work as components in StrictMode, and leave with them', async ({ page, visit, standIn }) => {
  const url = await standIn((_, response) =>
    response
      .setHeader('access-control-allow-origin', '*')
      .end(JSON.stringify([{ lat: '1', lon: '2', display_name: '1 Elm St' }])),
  );
  const files = { 'index.html': publishedPage({ bodyEnd: renderOnServer() }), 'app.js': bundle(HYDRATE) };
  files['_data/calendars/café.ics'] = 'BEGIN:VCALENDAR\nEND:VCALENDAR';
  await page.setViewportSize({ width: 1280, height: 2000 });
  await visit(files, { config: { geocoder: { provider: 'openstreetmap', url }, members: { printMail: true } } });
  await expect(page.locator('#facts')).toContainText('test-site');
  await page.getByRole('button', { name: 'Parts' }).click();

  await expect(page.getByText('Open late')).toBeVisible();
  await expect(page.getByRole('timer').first()).toHaveText(/^\d{6} <b>sleeps/);
  await expect(page.getByText('Café')).toBeVisible();
  await expect(page.getByRole('columnheader').first()).toHaveText('Mon');
  await expect(page.getByLabel('Password')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Log in' })).toHaveAttribute('href', /\/door$/);
  await expect(page.getByRole('button', { name: 'Summer fair' })).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search' }).fill('mug');
  await page.getByRole('combobox', { name: 'Your street' }).fill('Elm');
  await page.keyboard.press('Enter');
  await page.getByRole('option', { name: '1 Elm St' }).click();
  await expect(page.locator('#chosen')).toHaveText('mug 1 Elm St failed Site or collection not found');

  await page.getByRole('button', { name: 'Parts' }).click();
  await expect(page.getByText('Open late')).toBeHidden();
  const inApp = () => porchlight.widgets().filter(({ element }) => !element.isConnected || element.closest('#app'));
  await expect.poll(() => page.evaluate(`(${inApp})().map(({ name }) => name)`)).toEqual([]);
});

test('a component that leaves closes its own bar, and not one that has taken its place', async ({ page, visit }) => {
  await visit({ 'index.html': publishedPage({ bodyEnd: renderOnServer() }), 'app.js': bundle(HYDRATE) });
  await expect(page.locator('#facts')).toContainText('test-site');
  await page.getByRole('button', { name: 'Parts' }).click();
  await expect(page.getByText('Open late')).toBeVisible();
  await page.evaluate(() => runtime.notify({ markup: 'Closed on Monday' }));
  await expect(page.getByText('Closed on Monday')).toBeVisible();
  await page.getByRole('button', { name: 'Parts' }).click();
  await expect(page.locator('#chosen')).toHaveCount(0);
  await afterNextPaint(page);
  await expect(page.getByText('Closed on Monday')).toBeVisible();
});
