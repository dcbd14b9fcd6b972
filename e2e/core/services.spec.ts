import { publishedPage, TALL_CONTENT } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, holdRequests, recordRequests, test } from '../support/test';

async function windowListeners(page, type) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
  const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
  return listeners.filter((listener) => listener.type === type);
}

test('the scroll signal has one passive listener while subscribed, and changes once a frame', async ({
  page,
  visit,
}) => {
  await visit(publishedPage({ content: TALL_CONTENT }));
  await page.evaluate(async () => {
    const { scroll } = await porchlight.load('signals');
    window.seen = [];
    window.stops = [scroll.subscribe((y) => seen.push(y)), scroll.subscribe(() => {})];
    for (const y of [100, 200, 300]) {
      scrollTo(0, y);
      dispatchEvent(new Event('scroll'));
    }
  });
  await afterNextPaint(page);
  expect(await page.evaluate(() => seen)).toEqual([0, 300]);
  expect(await windowListeners(page, 'scroll')).toMatchObject([{ passive: true }]);

  await page.evaluate(() => stops.map((stop) => stop()));
  expect(await windowListeners(page, 'scroll')).toEqual([]);
  expect(
    await page.evaluate(async () => {
      scrollTo(0, 500);
      return (await porchlight.load('signals')).scroll.value;
    }),
  ).toBe(500);
});

test('the viewport follows the window, and the device stays what the server said', async ({ page, visit }) => {
  await visit(publishedPage());
  await page.evaluate(async () =>
    (await porchlight.load('signals')).viewport.size.subscribe((size) => (document.title = size)),
  );
  for (const [width, size] of [
    [1024, 'tablet'],
    [767, 'mobile'],
    [768, 'tablet'],
    [1025, 'desktop'],
  ]) {
    await page.setViewportSize({ width, height: 600 });
    await expect(page).toHaveTitle(size);
    expect(await page.evaluate(() => dmAPI.getCurrentDeviceType())).toBe('desktop');
  }
});

test.describe('requests', () => {
  const failureOf = (page, url, options) =>
    page.evaluate(
      ([address, given]) =>
        porchlight
          .request(address, { throwError: true, ...given })
          .catch(({ message, reason, reply }) => [message, reason, reply?.status]),
      [url, options],
    );

  test('their code loads with the first one, and a failure is thrown only when asked', async ({
    page,
    visit,
    logs,
  }) => {
    const fetched = recordRequests(page, chunkUrl('http'));
    await visit({ 'index.html': publishedPage(), 'hours.txt': 'nine to five' });
    expect(fetched).toHaveLength(0);
    expect(await page.evaluate(async () => (await porchlight.request('/hours.txt')).text)).toBe('nine to five');
    expect(await page.evaluate(() => porchlight.request('/gone'))).toBeUndefined();
    expect(logs).toEqual([expect.stringContaining('request to /gone failed: Something went wrong.')]);
    expect(await failureOf(page, '/gone')).toEqual(['Something went wrong.', 'status', 404]);
    expect(fetched).toHaveLength(1);
  });

  test('a read that fails for a moment is repeated, and options shape the request', async ({ page, visit }) => {
    await visit(publishedPage());
    const statuses = [503, 429, 200, 200];
    await page.route('**/busy*', (route) => route.fulfill({ status: statuses.shift(), body: 'open' }));
    const requests = recordRequests(page, /busy/);
    const searchParams = { day: 'sat', hour: 9, none: undefined };
    const reply = await page.evaluate((options) => porchlight.request('/busy?old', options), { searchParams });
    expect(reply.text).toBe('open');
    expect(requests.map((request) => new URL(request.url()).search)).toEqual(Array(3).fill('?day=sat&hour=9'));
    await page.evaluate(() =>
      porchlight.request('/busy', { method: 'patch', json: [1], headers: { 'x-a': undefined } }),
    );
    expect([requests[3].method(), requests[3].postData()]).toEqual(['PATCH', '[1]']);
    expect(requests[3].headers()).toMatchObject({ 'content-type': 'application/json' });
    expect(requests[3].headers()).not.toHaveProperty('x-a');
  });

  test('a hang times out, and a POST is never repeated', async ({ page, visit }) => {
    await visit(publishedPage());
    await holdRequests(page, '**/slow');
    expect(await failureOf(page, '/slow', { timeout: 50 })).toEqual(['Something went wrong.', 'timeout', undefined]);
    let posts = 0;
    await page.route('**/down', (route) => route.abort(++posts && 'connectionreset'));
    expect(await failureOf(page, '/down', { method: 'post' })).toEqual(['Something went wrong.', 'network', undefined]);
    expect(posts).toBe(1);
  });
});

test('storage and cookies work, blocked or not', async ({ page, visit }) => {
  const roundTrip = () =>
    page.evaluate(() =>
      ['local', 'session', 'cookies'].map((store) => {
        porchlight[store].set('seen', 'a=b; ü');
        return porchlight[store].get('seen');
      }),
    );
  await visit(publishedPage());
  expect(await roundTrip()).toEqual(Array(3).fill('a=b; ü'));
  expect((await page.context().cookies()).map(({ name }) => name)).toContain('_dm_seen');

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get });
    Object.defineProperty(document, 'cookie', { get: () => '', set() {} });
  });
  await page.reload();
  expect(await page.evaluate(() => porchlight.local.get('seen'))).toBeNull();
  expect(await roundTrip()).toEqual(Array(3).fill('a=b; ü'));
});

test('the consent gate opens at once in notice mode, and on a remembered choice in opt-in mode', async ({
  page,
  visit,
}) => {
  const passGate = () =>
    page.evaluate(() => void porchlight.consent.whenGranted().then(() => (document.title = 'allowed')));
  await visit(publishedPage());
  await passGate();
  await expect(page).toHaveTitle('allowed');

  await visit(publishedPage(), { config: { consent: 'opt-in' } });
  await passGate();
  await page.evaluate(() => porchlight.consent.choose('denied'));
  expect(await page.title()).not.toBe('allowed');
  await page.evaluate(() => porchlight.consent.choose('granted'));
  await expect(page).toHaveTitle('allowed');
  await page.reload();
  expect(await page.evaluate(() => porchlight.consent.$state.get())).toBe('granted');
});

test("the environment comes from the query flags and the editor's window", async ({ page, visit, host }) => {
  const environmentOf = (frame) => frame.evaluate(() => dmAPI.getCurrentEnvironment());
  const editor = (fields) => `<script>window.$ = ${fields}</script><iframe src="/"></iframe>`;
  const { url } = await visit({
    'index.html': publishedPage(),
    'editing.html': editor('{ dmfw: {} }'),
    'previewing.html': editor('{ dmfw: {}, onefw: { inPreviewMode: true } }'),
  });
  const foreign = await host({
    'index.html': `<script>window.$ = { dmfw: {} }</script><iframe src="${url}"></iframe>`,
  });
  for (const [address, expected] of [
    [`${url}/`, 'live'],
    [`${url}/?preview=true`, 'preview'],
    [`${url}/?nee=true`, 'editor'],
    [`${url}/editing`, 'editor'],
    [`${url}/previewing`, 'preview'],
    [foreign.url, 'live'],
  ]) {
    await page.goto(address);
    expect(await environmentOf(page.frames().at(-1)), address).toBe(expected);
  }
});

test('layers stack: Escape closes the top one only, and the lock lasts until the last', async ({ page, visit }) => {
  const content =
    '<button id="page">page</button><div id="one"><button>one</button></div><div id="two"><button>two</button></div>';
  await visit(publishedPage({ content }));
  const openLayer = (id) =>
    page.evaluate(async (name) => {
      const layer = new AbortController();
      const element = document.getElementById(name);
      (await porchlight.load('layers')).openLayer({ element, signal: layer.signal, onDismiss: () => layer.abort() });
    }, id);

  await page.locator('#page').focus();
  await openLayer('one');
  await expect(page.locator('#two')).toHaveAttribute('inert');
  await page.keyboard.press('Tab');
  await openLayer('two');
  await expect(page.locator('#two')).toBeFocused();
  await expect(page.locator('#one')).toHaveAttribute('inert');

  await page.keyboard.press('Escape');
  await expect(page.locator('#one button')).toBeFocused();
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'hidden');
  await page.keyboard.press('Escape');
  await expect(page.locator('#page')).toBeFocused();
  await expect(page.locator('body')).toHaveCSS('overflow-y', 'visible');
});
