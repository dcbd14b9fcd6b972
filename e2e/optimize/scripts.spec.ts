import { readFileSync } from 'node:fs';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { newOutFolder } from '../build/support';
import { drawerMarkup, FAR_BELOW, publishedPage, toBase64Json } from '../support/pages';
import { SUB_PATH, staticHost } from '../support/static-host';
import {
  expect,
  expectRecord,
  holdRequests,
  link,
  mounted,
  pressButton,
  recordChunks,
  recordRequests,
  test,
  widgetsSettled,
} from '../support/test';

const JQUERY = /jquery/;
const RUNTIME = /porchlight\.js/;

/** Code of our own, in the shapes of the builder's. */
const BOILERPLATE = `<script>
jQuery.migrateMute = 1;
jQuery(window).on('orientationchange', () => jQuery.layoutManager.initLayout());
$(document.body).on('click', "a[href^='tel:']", (press) => { if (!$.DM.isTouchDevice) press.preventDefault() });
$.setCookie('zone', 'west', 1);
$.DM.events.on('afterAjax', () => record.push('swapped'));
dmAPI.runOnReady('name', () => record.push(dmAPI.getSiteName()));
</script>`;

const ANALYTICS = `<script>
var _dm_insite = [{ ruleType: 'offer', ruleId: 7 }], gtag = (kind, name, details) => record.push(details), _dm_gaq = {};
_dm_gaq.systemAggregatedGaqID = 'UA-7265702-9';
_dm_gaq.pushEvent = (to, name, label) => gtag('event', name, $.extend({}, { to, label }));
function report(to) {
  $.each(_dm_insite, (_, each) => _dm_gaq.pushEvent(to, 'insite_impression', each.ruleType + each.ruleId));
}
for (const to of [_dm_gaq.systemAggregatedGaqID, 'G-OWNER']) if (to) report(to);
</script>`;

const pageOf = (alias, content = '', bodyEnd = '') =>
  publishedPage({
    alias,
    head: '<script>window.record = []; window.customWidgetsFunctions = {}</script>',
    shell: drawerMarkup(),
    content: `<h1 style="margin-top:90px">${alias}</h1>${content}`,
    bodyEnd: BOILERPLATE + bodyEnd,
    parameters: { AllowAjax: true },
  });

const ANCHOR_LINK = '<a href="#%C3%A9quipe">To the team</a>';
const SLIDE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>';
const SLIDESHOW = `<div style="height:200px" data-gallery-bg="${toBase64Json({ slides: ['../a.svg', '../b.svg'] })}"></div>`;

const JOINED_IN = readFileSync('node_modules/jquery/dist/jquery.min.js', 'utf8');
const SITE = {
  'index.html': pageOf('home', '<a href="tel:555">Call</a> <a href="/content/">Content</a>'),
  'content/index.html': pageOf('content', '<script>window.jQuery && $("h1").text("Changed by its content")</script>'),
  'widget/index.html': pageOf(
    'widget',
    '<p data-widget-id="hello" data-widget-version="1">Waiting</p>',
    '<script>customWidgetsFunctions["hello~1"] = (element) => { $(element).text("Started on " + $.layoutDevice.type) }</script>',
  ),
  'handler/index.html': pageOf('handler', `<button onclick="$(this).text('Pressed')">Press</button>`),
  'owner/index.html': pageOf('owner', '', '<script src="/js/own.js"></script>'),
  'es/index.html': pageOf('es').replace('lang="en"', 'lang="es"'),
  'analytics/index.html': pageOf('analytics', '', ANALYTICS),
  'first-screen/index.html': pageOf(
    'first-screen',
    `<div class="dmShare"><a class="shareLink">Share</a></div>${FAR_BELOW}<div class="dmCountdown"></div>`,
  ),
  'sequels/index.html': pageOf('sequels', `${ANCHOR_LINK}${SLIDESHOW}${FAR_BELOW}<h2 id="équipe">Team</h2>`),
  'late-sequels/index.html': pageOf(
    'late-sequels',
    `<a href="/#elsewhere">Away</a>${FAR_BELOW}${ANCHOR_LINK}${SLIDESHOW}<h2 id="équipe">Team</h2>`,
  ),
  'a.svg': SLIDE,
  'b.svg': SLIDE,
  'js/own.js': '$("h1").text("Of " + dmAPI.getSiteName())',
  'joined/index.html': '<!doctype html><title>Joined</title><h1>Joined</h1><script src="/Scripts/desktop.js"></script>',
  'Scripts/desktop.js': `window.Parameters = { SiteAlias: 'joined' };\n${JOINED_IN}`,
};

test.describe.configure({ mode: 'default' });
let out, skipped, open, misses;
test.beforeAll(async () => {
  out = newOutFolder();
  ({ skipped } = await build({ site: folderWith(SITE), out, optimize: true, cache: folderWith() }));
});
test.beforeEach(async ({ page, standIn }) => {
  misses = [];
  const root = (await standIn(staticHost(out, misses))) + SUB_PATH;
  open = (path, waitUntil) => page.goto(root + path, { waitUntil });
});
test.afterEach(({ logs }) => expect([...misses, ...logs]).toEqual([]));

test('a page of boilerplate loads one script, and is parsed, tapped and called before that comes', async ({ page }) => {
  const scripts = recordRequests(page, /\.js/);
  const release = await holdRequests(page, RUNTIME);
  await open('', 'commit');
  await page.waitForFunction(() => document.readyState === 'interactive');
  await page.locator('.layout-drawer-hamburger').click();
  release();
  await expect(page.locator('.layout-drawer')).toHaveAttribute('open');
  await expectRecord(page, ['test-site']);
  expect(await page.evaluate(() => document.cookie)).toContain('zone=west');
  expect(scripts.filter((script) => /porchlight\.js|jquery/.test(script.url()))).toHaveLength(1);
  expect(await page.evaluate(() => Object.keys(porchlightChunks))).toEqual(
    expect.arrayContaining(['drawer', 'layers']),
  );

  await page.keyboard.press('Escape');
  await page.evaluate(() => addEventListener('click', (event) => record.push(event.defaultPrevented)));
  await link(page, 'Call').click();
  await expectRecord(page, ['test-site', true]);
});

test('a widget of the first screen comes in that one script, and one further down does not', async ({ page }) => {
  const scripts = recordRequests(page, /\.js/);
  await open('first-screen/');
  await mounted(page, 'share');
  expect(scripts).toHaveLength(1);
  expect(await page.evaluate(() => Object.keys(porchlightChunks))).not.toContain('countdown');
});

test('the code for anchors and a slideshow comes in it too, only if the first screen has them', async ({ page }) => {
  const scripts = recordRequests(page, /\.js/);
  const fetchedApart = recordChunks(page, ['anchors']);
  await open('sequels/');
  await expect(page.locator('.bgGallerySlide').last()).toBeVisible();
  expect(scripts).toHaveLength(1);
  await link(page, 'To the team').click();
  await expect(page.getByRole('heading', { name: 'Team' })).toBeFocused();
  expect(fetchedApart()).toEqual([]);

  await open('late-sequels/');
  const bundled = await page.evaluate(() => Object.keys(porchlightChunks));
  expect(bundled.filter((name) => /anchors|slideshow/.test(name))).toEqual([]);
});

test("the builder's analytics code reports to the owner's account alone, with no jQuery", async ({ page }) => {
  const requests = recordRequests(page, JQUERY);
  await open('analytics/');
  await expectRecord(page, [{ to: 'G-OWNER', label: 'offer7' }, 'test-site']);
  expect(requests).toEqual([]);
});

test('jQuery comes just before a custom widget, a handler or a swapped page that uses it', async ({ page }) => {
  const requests = recordRequests(page, JQUERY);
  await open('widget/');
  await expect(page.getByText('Started on desktop')).toBeVisible();

  await open('handler/');
  await widgetsSettled(page);
  await page.getByRole('button', { name: 'Press' }).focus();
  await page.waitForFunction(() => !window.porchlightLoadJQuery);
  await pressButton(page, 'Press');
  await expect(page.getByText('Pressed')).toBeVisible();

  await open('');
  await widgetsSettled(page);
  await link(page, 'Content').click();
  await expect(page.locator('h1')).toHaveText('Changed by its content');
  await expectRecord(page, ['test-site', 'swapped', 'test-site']);
  expect(new Set(requests.map((request) => request.resourceType()))).toEqual(new Set(['fetch']));
});

test('a use that nothing foretold still gets jQuery, also where it was joined into the device script', async ({
  page,
}) => {
  for (const path of ['', 'joined/']) {
    const requests = recordRequests(page, /jquery|desktop\.js|assets\/\w+\.js/);
    await open(path);
    await widgetsSettled(page);
    expect(requests).toEqual([]);
    expect(await page.evaluate(() => [window.jQuery('h1').length, $.layoutDevice.type])).toEqual([1, 'desktop']);
  }
});

test("an owner's script that needs both at once keeps them, and the report names it", async ({ page }) => {
  await open('owner/');
  await expect(page.locator('h1')).toHaveText('Of test-site');
  const named = skipped.filter(({ reason }) => reason === 'js/own.js needs it at once');
  expect(named.map(({ subject }) => subject).sort()).toEqual(['The wait for the runtime', 'jQuery']);
});

test("a deferred runtime speaks the page's language from its first widget on", async ({ page }) => {
  await open('es/');
  await expect(page.locator('.layout-drawer-hamburger')).toHaveAccessibleName(/menú/i);
});
