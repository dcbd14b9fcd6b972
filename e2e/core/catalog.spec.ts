// What the catalog starts, how a page reaches it, and how an owner switches it off or replaces it.
import { publishedPage, withScript } from '../support/pages';
import { chunkUrl, expect, expectRecord, mounted, test } from '../support/test';

const SHARE = '<div class="dmShare">Share</div>';

test('a widget that an inline script writes starts', async ({ page, visit }) => {
  await visit(publishedPage({ content: `<script>document.write('${SHARE}')</script>` }));
  await mounted(page, 'share');
});

test("a built-in's selector is refused, however early or late, with what to do", async ({ page, visit }) => {
  await visit(
    withScript(`window.define = () => {
      try { porchlight.defineWidget({ name: 'mine', selector: '.dmShare', when: 'ready', mount() {} }); }
      catch ({ message }) { record.push(message); }
    }; define();`),
  );
  await page.evaluate(() => porchlight.mount().then(define));
  await expectRecord(page, Array(2).fill(expect.stringContaining('Add share to disabledWidgets')));
});

test('a widget of your own takes the name and selector of a disabled built-in', async ({ page, visit }) => {
  const define = (name, selector) =>
    `porchlight.defineWidget({ name: '${name}', selector: '${selector}', when: 'ready', mount() { record.push('${name}'); } });`;
  await visit(
    withScript(define('share', '.dmShare') + define('map', '.map'), { content: `${SHARE}<p class="map"></p>` }),
    {
      config: { disabledWidgets: ['share', 'map'] },
    },
  );
  await expectRecord(page, ['share', 'map']);
});

test('each widget of an element keeps its own mark of failure', async ({ page, visit }) => {
  await page.route(chunkUrl('photo-gallery'), (route) => route.abort());
  await visit(
    publishedPage({
      head: '<style>.dmPhotoGallery ul{display:none}</style>',
      content: '<div class="dmPhotoGallery"><ul><li>A jug</li></ul></div>',
    }),
  );
  await expect(page.getByText('A jug')).toBeVisible();
  await page.evaluate(() => {
    porchlight.defineWidget({
      name: 'bad',
      selector: 'div.dmPhotoGallery',
      when: 'ready',
      mount: () => Promise.reject(),
    });
    document.querySelector('.dmPhotoGallery').dataset.animDesktop = 'fadeIn';
  });
  await page.evaluate(() => void porchlight.mount());
  await mounted(page, 'entrance');
  await expect(page.locator('.dmPhotoGallery')).toHaveAttribute('data-porchlight-failed', /^(?=.*gallery)(?=.*bad)/);
  await expect(page.getByText('A jug')).toBeVisible();
});

test('a call to a disabled service rejects with the reason, and is no fault', async ({ page, visit, logs }) => {
  await visit(publishedPage(), { config: { disabledWidgets: ['map', 'site-data'] } });
  const outcomes = await page.evaluate(() =>
    Promise.all([dmAPI.drawMap({}), dmAPI.getCollection({})].map((call) => call.catch(({ message }) => message))),
  );
  expect(outcomes).toEqual(['map', 'site-data'].map((name) => `${name} is in disabledWidgets`));
  expect(logs).toEqual([]);
});

test("a mistyped call rejects by name, while a widget's settings wait on", async ({ page, visit, logs }) => {
  await page.clock.install();
  await visit(
    withScript(`porchlight.calls.make('drawMop').catch(({ message }) => record.push(message));
      SSRRuntime.RuntimeReactHelpers.initiateWidget({ id: '7' });`),
  );
  await page.clock.fastForward(60_000);
  await page.evaluate(() => porchlight.calls.answer('initiateWidget 7', ({ id }) => record.push(id)));
  await expectRecord(page, ['Nothing answers drawMop', '7']);
  expect(logs).toEqual([expect.stringContaining('drawMop')]);
});
