// The manual's markup and scripts, taken from the Markdown and run in a page.
import { buildSync } from 'esbuild';
import * as hostExports from '../../dist/host.js';
import { widgets as catalog } from '../../generated/catalog';
import { rowsOf, samples } from '../../tests/support/manual';
import { offerPage, pageWithPopup } from '../overlays/popup-pages';
import { publishedPage } from '../support/pages';
import { expect, test, widgetsSettled } from '../support/test';

const MAP_FILES = {
  'tile.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'places.json': [{ lat: '1', lon: '2', display_name: '1 Elm St' }],
};
const MAP_CONFIG = {
  tiles: { url: '/tile.svg', attribution: [] },
  geocoder: { provider: 'openstreetmap', url: '/places.json' },
};

const isForNode = ({ text }) => text.includes('porchlight/host');

test('the widget index has every widget, with its trigger and markup that matches', async ({ page }) => {
  const rows = rowsOf('docs/widgets/README.md');
  expect(Object.fromEntries(rows.map(([name, , when]) => [name, when]))).toEqual(
    Object.fromEntries(catalog.map(({ name, when }) => [name, when])),
  );
  const cases = rows.map(([name, markup]) => [markup, catalog.find((entry) => entry.name === name).selector]);
  const unmatched = await page.evaluate(
    (all) => all.filter(([markup, root]) => !new DOMParser().parseFromString(markup, 'text/html').querySelector(root)),
    cases,
  );
  expect(unmatched).toEqual([]);
});

test('the widgets in the markup samples mount', async ({ page, visit }) => {
  const content = samples('html').map(({ text }) => text);
  // The builder's own pages declare this before any widget's code.
  const head = '<script>window.customWidgetsFunctions = {};</script>';
  await visit(
    { ...MAP_FILES, 'index.html': publishedPage({ head, content: content.join('\n') }) },
    { config: MAP_CONFIG },
  );
  const widgets = await page.evaluate(async () => {
    await Promise.all(porchlight.widgets().map((widget) => widget.start()));
    return porchlight.widgets().map(({ name, status }) => ({ name, status }));
  });
  expect(widgets.filter(({ status }) => status !== 'mounted')).toEqual([]);
  const shown = ['contact-form', 'photo-gallery', 'image-slider', 'inline-map', 'countdown', 'custom-widget'];
  expect(widgets.map(({ name }) => name)).toEqual(expect.arrayContaining(shown));
});

test('the script samples run without a complaint', async ({ page, host, logs }) => {
  const scripts = samples('js', 'ts', 'tsx').filter((sample) => !isForNode(sample));
  // `porchlight` resolves to this package's own `exports`.
  const bundle = ({ text, lang }) =>
    buildSync({
      stdin: { contents: text, loader: lang, resolveDir: '.' },
      bundle: true,
      write: false,
      format: 'esm',
      jsx: 'automatic',
      alias: text.includes('component:') ? { react: 'porchlight/renderer', 'react-dom': 'porchlight/renderer' } : {},
    }).outputFiles[0].text;
  const named = ['shop', 'depot', 'all', 'OurTeam'].map((id) => `<div id="${id}">${id}</div>`).join('');
  const { url } = await host(
    {
      ...Object.fromEntries(scripts.map((sample, index) => [`${index}.js`, bundle(sample)])),
      'index.html': pageWithPopup({ content: `${named}<p class="opening-hours">Open</p><p class="call-us"></p>` }),
      'offer/index.html': offerPage(),
      '_data/collections/pots.csv': 'Name,Price\nMug,12',
      ...MAP_FILES,
    },
    MAP_CONFIG,
  );

  for (const [index, { page: source, text }] of scripts.entries()) {
    await page.goto(url);
    await page.evaluate(`import('/${index}.js').then(() => {})`);
    await widgetsSettled(page);
    expect(logs, `${source}: ${text}`).toEqual([]);
    if (text.includes('call-us')) {
      await page.evaluate(() => scrollTo(0, 500));
      await expect(page.getByRole('link', { name: 'Call us' })).toBeAttached();
    }
  }
});

test('the samples for Node import only what the host exports', () => {
  const contents = samples('js')
    .filter(isForNode)
    .map(({ text }) => text);
  const imported = contents.flatMap((text) => /import \{(.+?)\} from 'porchlight\/host'/s.exec(text)[1].match(/\w+/g));
  expect(imported).not.toEqual([]);
  expect(Object.keys(hostExports)).toEqual(expect.arrayContaining(imported));
});

test('the album sample is served as it stands', async ({ host }) => {
  const [{ text }] = samples('json album');
  const { url } = await host({ 'index.html': '<p>', '_data/albums/summer-fair.json': text });
  const reply = await fetch(`${url}/_dm/s/rt/api/public/rt/getonlinephotos?id=summer-fair&platform=fb`);
  expect(await reply.json()).toEqual(JSON.parse(text));
});
