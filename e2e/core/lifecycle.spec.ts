import { drawerMarkup, publishedPage } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, holdRequests, test, widgetsSettled } from '../support/test';

const DRAWER_PAGE = publishedPage({ shell: drawerMarkup({ trigger: 'div' }), content: '<p>Welcome</p>' });
const triggerOf = (page) => page.locator('.layout-drawer-hamburger');
const expectDrawerOpen = (page) => expect(page.getByRole('link', { name: 'Team' })).toBeInViewport();

/** A widget for each trigger, which records its mounts and unmounts in `record`. */
const TRIGGERS_PAGE = publishedPage({
  content: `<p class="ready">a</p><p class="idle">b</p><p class="interaction" style="margin-top:200px">c</p>
    <div style="height:5000px"></div><p class="visible">d</p>`,
  bodyEnd: `<script>
    window.record = [];
    for (const when of ['ready', 'idle', 'visible', 'interaction']) {
      porchlight.defineWidget({ name: when, selector: '.' + when, when, mount(element, { signal }) {
        record.push(when);
        signal.onabort = () => record.push('-' + when);
      } });
    }</script>`,
});
const recordOf = (page) => page.evaluate(() => [...record].sort());

test('each trigger starts its widget at its own time, once', async ({ page, visit }) => {
  await visit(TRIGGERS_PAGE);
  await expect.poll(() => recordOf(page)).toEqual(['idle', 'ready']);
  await page.evaluate(() => porchlight.mount());
  await page.locator('.interaction').hover();
  await expect.poll(() => recordOf(page)).toEqual(['idle', 'interaction', 'ready']);
  await page.locator('.visible').scrollIntoViewIfNeeded();
  await expect.poll(() => recordOf(page)).toEqual(['idle', 'interaction', 'ready', 'visible']);
});

test('in the editor, nothing waits to be seen', async ({ page, visit }) => {
  await visit(TRIGGERS_PAGE, { path: '/?nee=true' });
  expect(await recordOf(page)).toContain('visible');
});

test('unmount ends the widgets below a root, waiting ones too, and mount starts them afresh', async ({
  page,
  visit,
}) => {
  await visit(TRIGGERS_PAGE);
  await expect.poll(() => recordOf(page)).toEqual(['idle', 'ready']);
  await page.evaluate(() => {
    record.length = 0;
    porchlight.unmount(document.querySelector('#dm_content'));
  });
  await page.locator('.visible').scrollIntoViewIfNeeded();
  await afterNextPaint(page);
  expect(await recordOf(page)).toEqual(['-idle', '-ready']);
  await page.evaluate(() => porchlight.mount(document.querySelector('.ready')));
  expect(await recordOf(page)).toEqual(['-idle', '-ready', 'ready']);
});

test('a malformed attribute costs one widget, whose content is shown', async ({ page, visit, logs }) => {
  await visit(
    publishedPage({
      head: '<style>.price{display:none}</style>',
      content: '<p class="price" data-json="{oops">Ask us</p><p class="price" data-json="12"></p>',
      bodyEnd: `<script>porchlight.defineWidget({
        name: 'price', selector: '.price', when: 'ready', fallbackCss: '.price[data-porchlight-failed]{display:block}',
        mount(element) { element.textContent = JSON.parse(element.dataset.json); element.style.display = 'block'; },
      })</script>`,
    }),
  );
  await expect(page.locator('.price:visible')).toHaveText(['Ask us', '12']);
  expect(logs).toEqual([expect.stringMatching(/price: could not start: .*JSON/)]);
});

test('a similar selector, a bad trigger and an unknown app are refused by name', async ({ page, visit }) => {
  await visit(publishedPage());
  const define = (selector, when = 'ready') =>
    page.evaluate((entry) => porchlight.defineWidget({ name: 'x', mount() {}, ...entry }), { selector, when });
  await define('.a > .b  .c');
  await expect(define(' .a>.b .c')).rejects.toThrow('An element is already registered with a similar selector');
  await expect(define('.d', 'later')).rejects.toThrow('unknown trigger: later');
  await expect(define('#1')).rejects.toThrow('not a valid selector');
  await expect(page.evaluate(() => porchlight.open('nope'))).rejects.toThrow(
    'The app loader does not have a handler defined for app nope',
  );
});

test('a widget that is switched off never loads', async ({ page, visit }) => {
  await visit(DRAWER_PAGE, { config: { disabledWidgets: ['drawer'] } });
  expect(await page.evaluate(() => porchlight.widgets().map(({ name }) => name))).not.toContain('drawer');
});

test.describe('early input', () => {
  const PRESSES = {
    'an impatient double click': (page) => triggerOf(page).dblclick(),
    'a key press': async (page) => {
      await triggerOf(page).evaluate((trigger) => (trigger.tabIndex = 0));
      await triggerOf(page).press('Enter');
    },
  };

  for (const [name, press] of Object.entries(PRESSES)) {
    test(`${name} before the chunk has arrived opens the drawer`, async ({ page, host }) => {
      const release = await holdRequests(page, chunkUrl('drawer'));
      await page.goto((await host({ 'index.html': DRAWER_PAGE })).url, { waitUntil: 'domcontentloaded' });
      await press(page);
      release();
      await expect(triggerOf(page)).toHaveAttribute('aria-expanded', 'true');
      await expectDrawerOpen(page);
    });
  }

  test('a click before the runtime itself has arrived opens the drawer', async ({ page, host }) => {
    const release = await holdRequests(page, /porchlight\.js/);
    await page.goto((await host({ 'index.html': DRAWER_PAGE })).url, { waitUntil: 'commit' });
    await triggerOf(page).click();
    release();
    await expect(triggerOf(page)).toHaveAttribute('aria-expanded', 'true');
  });

  test('a submit waits for its widget, and goes natively if that fails', async ({ page, visit }) => {
    const CLEAR_OF_POINTER = '<p style="margin:0;height:40px"></p>';
    const form = (name) =>
      `<form class="${name}" action="/sent.html"><input name="q"><button name="submit">${name}</button></form>`;
    const bodyEnd = `<script>
      const arrived = new Promise((resolve) => (window.arrive = resolve));
      porchlight.defineWidget({ name: 'slow', selector: '.slow', controls: '.slow', when: 'interaction', async mount(form) {
        await arrived;
        form.onsubmit = () => { document.title = 'got ' + form.q.value; return false; };
      } });
      porchlight.defineWidget({ name: 'bad', selector: '.bad', controls: '.bad', when: 'interaction',
        mount: () => new Promise((_, reject) => (window.breakDown = reject)) });</script>`;
    await visit({
      'index.html': publishedPage({ content: CLEAR_OF_POINTER + form('slow') + form('bad'), bodyEnd }),
      'sent.html': '<title>sent</title>',
    });
    await page.locator('.slow input').pressSequentially('two mugs\n');
    await page.evaluate(() => arrive());
    await expect(page).toHaveTitle('got two mugs');
    await page.locator('.bad input').pressSequentially('jug\n');
    await page.waitForFunction(() => window.breakDown);
    await page.evaluate(() => breakDown(new Error('broken')));
    await expect(page).toHaveURL(/sent\.html\?q=jug/);
  });
});

test.describe('chunks', () => {
  test('one that fails once is fetched again under a new URL', async ({ page, visit, logs }) => {
    const urls = [];
    await page.route(chunkUrl('drawer'), (route) => {
      urls.push(route.request().url());
      // The preload and the import ask for the same URL.
      return urls.at(-1) === urls[0] ? route.abort() : route.continue();
    });
    await visit(DRAWER_PAGE);
    await triggerOf(page).click();
    await expectDrawerOpen(page);
    expect(new Set(urls).size).toBe(2);
    expect(logs).toEqual([]);
  });

  for (const chunk of ['drawer', 'layers']) {
    test(`when ${chunk} stays missing that is logged, and the next tap tries again`, async ({ page, visit, logs }) => {
      await page.route(chunkUrl(chunk), (route) => route.abort());
      await visit(DRAWER_PAGE);
      expect(logs.join()).toContain(`drawer: could not start: Loading chunk ${chunk} failed (missing)`);
      await page.unroute(chunkUrl(chunk));
      await triggerOf(page).click();
      await expect(triggerOf(page)).toHaveAttribute('aria-expanded', 'true');
    });
  }

  test('one that hangs is given up after 120 seconds', async ({ page, host, logs }) => {
    await page.clock.install();
    await holdRequests(page, chunkUrl('drawer'));
    await page.goto((await host({ 'index.html': DRAWER_PAGE })).url, { waitUntil: 'domcontentloaded' });
    await page.clock.fastForward(90_000);
    expect(logs).toEqual([]);
    await page.clock.fastForward(30_000);
    await widgetsSettled(page);
    expect(logs.join()).toContain('Loading chunk drawer failed (timeout)');
  });

  test('hashed files are cached for good', async ({ page, visit }) => {
    const response = page.waitForResponse(chunkUrl('drawer'));
    await visit(DRAWER_PAGE);
    expect((await response).headers()['cache-control']).toContain('immutable');
  });
});

test("our classic scripts take none of the short names that a page's scripts may declare", async ({ page, visit }) => {
  await visit(publishedPage());
  expect(await page.evaluate(() => Object.keys(window).filter((name) => name.length < 3))).toEqual([]);
});
