import { readFileSync } from 'node:fs';
import { drawerMarkup, publishedPage, withScript } from '../support/pages';
import { expect, expectRecord, PHONE, test } from '../support/test';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>';

test('runOnReady runs every call once, and the last under each name after a navigation', async ({
  page,
  visit,
  logs,
}) => {
  await visit(
    withScript(`
      dmAPI.runOnReady('init', () => { throw new Error('oops'); });
      dmAPI.runOnReady('init', ({ isAjax }) => record.push('named ' + isAjax));
      dmAPI.runOnReady(({ isAjax }) => record.push('unnamed ' + isAjax));
      $.DM.events.on('afterAjax.mine', () => record.push('old')).off('afterAjax.mine').on('afterAjax.mine', () => record.push('new'));`),
  );
  await expectRecord(page, ['named false', 'unnamed false']);
  await page.evaluate(() => $.DM.events.trigger('afterAjax'));
  await expectRecord(page, ['named false', 'unnamed false', 'named true', 'unnamed true', 'new']);
  expect(logs).toEqual([expect.stringContaining('function failed oops')]);
});

test('toSafeFn passes arguments and results, and wraps once', async ({ page, visit }) => {
  await visit(
    withScript(
      'const add = dmAPI.toSafeFn((a, b) => a + b); record.push(add(1, 2), dmAPI.toSafeFn(add) === add, dmAPI.toSafeFn()())',
    ),
  );
  await expectRecord(page, [3, true, undefined]);
});

test('loadScript runs a URL once, unless forced or calling back by itself', async ({ page, visit }) => {
  await visit({ 'index.html': withScript(''), 'lib.js': 'record.push("ran")' });
  await page.evaluate(async () => {
    await Promise.all([
      dmAPI.loadScript('/lib.js', () => record.push('first')),
      dmAPI.loadScript('/lib.js').done(() => record.push('done')),
    ]);
    await dmAPI.loadScript('/lib.js', null, false, { forceLoad: true });
    for (const _ of [1, 2]) await dmAPI.loadScript('/lib.js?callback=x', () => record.push('skipped'));
    dmAPI.loadScript('/gone.js').fail(() => record.push('failed'));
  });
  await expectRecord(page, ['ran', 'first', 'done', 'ran', 'ran', 'ran', 'failed']);
});

test('calls wait in order for the code that answers them', async ({ page, visit }) => {
  const head = `<script>const waits = {}; window.getDeferred = (name) => ({ resolve: () => waits[name]?.() });
    waits.ssrLibrariesLoaded = () => SSRRuntime.RuntimeReactHelpers.initiateWidget({ id: '12', type: 'OURS' });</script>`;
  await visit(
    withScript("for (const name of 'ab') porchlight.calls.make('shout', [name]).then((r) => record.push(r));", {
      head,
    }),
  );
  await page.evaluate(() => {
    porchlight.calls.answer('shout', (name) => name.toUpperCase());
  });
  await page.evaluate(() => porchlight.calls.answer('initiateWidget 12', ({ type }) => record.push(type)));
  await expectRecord(page, ['A', 'B', 'OURS']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a call button is tracked, and neither its handler nor an export's guard cancels it", async ({
    page,
    visit,
  }) => {
    const content = `<a href="tel:5550100" onclick="return dm_gaq_push_event('ClickToCall', 'Call', null)">Call</a>`;
    await visit(
      withScript(
        `$(document.body).on('click', 'a', (event) => { if (!$.DM.isTouchDevice) event.preventDefault(); });
        dmAPI.subscribeEvent(dmAPI.EVENTS.CLICK_TO_CALL, () => record.push('tracked'));
        addEventListener('click', (event) => { record.push(event.defaultPrevented); event.preventDefault(); });`,
        { content },
      ),
    );
    await page.getByRole('link').tap();
    await expectRecord(page, ['tracked', false]);
  });
});

test('a broken image falls back to its original, or is hidden', async ({ page, visit }) => {
  const image = (id, original) =>
    `<img id="${id}" src="/gone.png" data-dm-image-path="${original}" alt="x" onerror="handleImageLoadError(this)">`;
  await visit({
    'index.html': publishedPage({ content: image('saved', '/full.svg') + image('lost', '/also-gone.png') }),
    'full.svg': PICTURE,
  });
  await expect(page.locator('#saved')).toHaveJSProperty('naturalWidth', 20);
  await expect(page.locator('#saved')).toBeVisible();
  await expect(page.locator('#lost')).toBeHidden();
});

test('animated blocks show, and take taps, even if none of our files arrive', async ({ page, host }) => {
  const head = `<style id="hideAnimFix">.dmDesktopBody:not(.editGrid) .dmNewParagraph[data-anim-desktop]{visibility:hidden!important}</style>
    <style>#dmRoot:not(.editGrid) [data-anim-extended]{visibility:hidden} #dmPopup{position:fixed;inset:0;opacity:0}</style>`;
  const content =
    '<p class="dmNewParagraph" data-anim-desktop="fadeIn">One</p><p data-anim-extended="e30=">Two</p><div id="dmPopup"></div>';
  await page.route('**/_porchlight/**', (route) => route.abort());
  await page.goto((await host({ 'index.html': publishedPage({ head, content }) })).url);
  await expect(page.locator('p:visible')).toHaveText(['One', 'Two']);
  await page.getByText('Two').click();
});

test('on a platform: the head snippet and one tag from another origin, twice over, with no jQuery', async ({
  page,
  host,
  standIn,
  logs,
}) => {
  const cdn = await host({ 'index.html': '<p>' });
  const tag = `<script src="${cdn.url}/_porchlight/porchlight.js"></script>`;
  const html = publishedPage({
    head: `<script>${readFileSync('dist/browser/head.js', 'utf8')}</script>`,
    shell: drawerMarkup(),
    bodyEnd: `${tag}${tag}<script>dmAPI.runOnReady('n', () => runtime.notify({ markup: 'From afar' }))</script>`,
  });
  await page.goto(await standIn((_, response) => response.setHeader('content-type', 'text/html').end(html)));

  await expect(page.getByText('From afar')).toBeInViewport();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog')).toBeFocused();
  expect(await page.evaluate(() => typeof jQuery)).toBe('undefined');
  expect(logs).toEqual([]);
});

test("a page's block on its menu lasts only until the runtime has started", async ({ page, visit }) => {
  const content = '<nav class="dmNavWrapper"><a href="#prices">Prices</a></nav>';
  await visit(withScript("$(document).on('click.temporaryblock', 'nav a', () => false)", { content }));
  await page.getByRole('link', { name: 'Prices' }).click();
  await expect(page).toHaveURL(/#prices$/);
});
