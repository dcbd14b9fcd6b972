// What takes a real browser and the app's own chunks. It runs on React 18, since the example runs on 19.
import path from 'node:path';
import { buildSync } from 'esbuild';
import { REACT_VERSIONS } from '../../tests/support/react';
import { expect, pressButton, test } from '../support/test';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>';

const APP = `import * as P from 'porchlight/react'; import { loadRuntime } from 'porchlight';
  import { createElement as h, StrictMode } from 'react'; import { createRoot } from 'react-dom/client';
  const root = createRoot(document.querySelector('main'));
  const errors = [];
  const show = (...content) => root.render(h(StrictMode, null, ...content));
  Object.assign(window, { P, h, show, loadRuntime, errors, onError: ({ message }) => errors.push(message) });`;

/** Serves an app with no runtime, whose page has `show` for rendering. Resolves with a list of chunks to lose. */
async function openApp(page, standIn, direction = 'ltr') {
  const { outputFiles } = buildSync({
    stdin: { contents: APP, resolveDir: '.' },
    alias: REACT_VERSIONS[18],
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
  });
  const lost = [];
  const url = await standIn((request, response) => {
    const send = (type, body) => response.setHeader('content-type', type).end(body);
    const script = outputFiles.find((file) => `/${path.basename(file.path)}` === request.url);
    if (request.url === '/')
      send(
        'text/html',
        `<!doctype html><html dir="${direction}"><main></main><script type="module" src="/stdin.js"></script>`,
      );
    else if (request.url === '/mug.svg') send('image/svg+xml', PICTURE);
    else if (script && !lost.some((mark) => script.text.includes(mark))) send('text/javascript', script.text);
    else response.writeHead(404).end();
  });
  await page.goto(url);
  return lost;
}

const expectError = (page, pattern) => expect.poll(() => page.evaluate(() => errors.join('\n'))).toMatch(pattern);

test('a lost chunk, picture or stream is reported, and leaves what was rendered', async ({ page, standIn }) => {
  const lost = await openApp(page, standIn);
  lost.push('function openLightbox', 'function attachGlider', 'function drawMap', 'function createComponentSender');
  await page.evaluate(() => {
    const images = ['/mug.svg', '/gone.jpg'].map((src) => ({ src, alt: src, width: 40, height: 30 }));
    show(
      h(P.MapView, { markers: [{ lat: 1, lng: 2, title: 'Studio' }], onError }),
      h(P.Video, { src: '/gone.m3u8', onError }),
      h(P.Gallery, { images, onError }),
      h(P.Slider, { label: 'Offers', onError }, 'One', 'Two'),
      h(P.ContactForm, { action: '/send', onError }, h('input', { name: 'note' })),
    );
  });
  for (const pattern of [/could not draw the map/, /gone.m3u8 cannot be played/, /gone.jpg did not load/])
    await expectError(page, pattern);
  await expect(page.getByRole('link', { name: 'Open in Google Maps' })).toBeVisible();

  await pressButton(page, 'Next slide');
  await expect(page.getByText('Two')).toBeInViewport();
  await expectError(page, /slides will change without animation/);
  await page.getByRole('textbox').fill('Hello');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Your message was not sent.');
  await expect(page.getByRole('textbox')).toHaveValue('Hello');

  await page.getByRole('link', { name: '/mug.svg' }).click();
  await expect(page.getByText('This picture could not be loaded.')).toBeVisible();
  await expectError(page, /could not open the lightbox/);
  await page.getByRole('link', { name: '/mug.svg' }).click();
  await page.waitForURL(/mug.svg/);
});

test('right to left, new props move the map and the lightbox that are there', async ({ page, standIn }) => {
  await openApp(page, standIn, 'rtl');
  const render = (props) =>
    page.evaluate(({ title, lat, index = null, open = false }) => {
      const images = ['First', 'Second', 'Third'].map((caption) => ({
        src: '/mug.svg',
        alt: '',
        caption,
        width: 40,
        height: 30,
      }));
      const place = { lat, lng: 2, title };
      show(
        h(P.MapView, {
          center: place,
          markers: [place],
          tiles: { url: '/mug.svg', attribution: [] },
          onError,
          onViewChange: (view) => (window.view = view),
        }),
        h(P.Slider, { label: 'Offers', defaultIndex: 1, onError }, 'One', 'Two', 'Three'),
        h(P.Gallery, { images, index, onIndexChange: (next) => (window.asked = next), onError }),
        h(P.Drawer, { label: 'Menu', open, onOpenChange() {} }),
      );
    }, props);

  await render({ title: 'Studio', lat: 1 });
  await expect(page.getByRole('button', { name: 'Studio' })).toBeVisible();
  const map = await page.locator('.leaflet-container').elementHandle();
  await expect(page.getByText('Two')).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('group', { name: 'Slides' }).press('ArrowLeft');
  await expect(page.getByText('Three')).toBeInViewport({ ratio: 0.9 });

  await render({ title: 'Shop', lat: 40, index: 0 });
  await expect(page.getByRole('dialog')).toContainText('First');
  await render({ title: 'Shop', lat: 40, index: 2 });
  await expect(page.getByRole('dialog')).toContainText('Third');
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => window.asked === null);

  await render({ title: 'Shop', lat: 40, open: true });
  await expect(page.locator('.porchlight-map-pin button')).toHaveAttribute('aria-label', 'Shop');
  expect(await map.evaluate((element) => [element.isConnected, Math.round(view.center.lat), errors])).toEqual([
    true,
    40,
    [],
  ]);
  await expect
    .poll(() => page.getByRole('dialog').evaluate((drawer) => innerWidth - drawer.getBoundingClientRect().right))
    .toBe(0);
});

test("a field in a slide keeps its mouse and keys, and a drawer's link reaches its place", async ({
  page,
  standIn,
}) => {
  await openApp(page, standIn);
  await page.evaluate(() =>
    show(
      h(P.Drawer, { label: 'Pages', trigger: 'Menu' }, h('a', { href: '#far' }, 'Go far')),
      h(P.Slider, { label: 'Offers' }, h('input', { defaultValue: 'ug' }), 'Two'),
      h('p', { id: 'far', style: { marginTop: 3000 } }, 'Far below'),
    ),
  );
  await page.getByRole('textbox').hover();
  await expect(page.locator('.glider')).toBeAttached();
  await page.getByRole('textbox').click();
  await page.keyboard.press('Home');
  await page.keyboard.type('M');
  await expect(page.getByRole('textbox')).toHaveValue('Mug');

  await pressButton(page, 'Menu');
  await page.getByRole('link', { name: 'Go far' }).click();
  await expect(page.getByText('Far below')).toBeInViewport();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a runtime that comes later joins the stack of layers', async ({ page, standIn, host }) => {
  const { url } = await host({ 'index.html': '<p>' });
  await openApp(page, standIn);
  await page.evaluate(() => show(h(P.Drawer, { label: 'Menu', defaultOpen: true })));
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeFocused();
  await page.evaluate(async (address) => {
    const runtime = await loadRuntime(address);
    await runtime.open('popup', { title: 'Offer', content: document.createElement('p') });
  }, `${url}/_porchlight/porchlight.js`);
  await expect(page.getByRole('dialog', { name: 'Offer' })).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeFocused();
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'hidden');
  // As a page swap does.
  await page.evaluate(() => porchlight.events.emit('dismissLayers'));
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'visible');
});
