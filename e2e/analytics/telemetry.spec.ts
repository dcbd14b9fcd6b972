import { publishedPage } from '../support/pages';
import { afterNextPaint, chunkUrl, expect, recordRequests, setTabHidden, test } from '../support/test';

const LOGS = '/_dm/s/rt/actions/logs';
const REPORTS = /actions\/logs|flags\/notify/;
const summary = (request) => [request.method(), new URL(request.url()).pathname, request.postDataJSON()];

const readFlags = (page, ...names) =>
  page.evaluate(async (list) => {
    const { flag } = await porchlight.load('telemetry');
    return list.map((name) => flag(name, 'fallback'));
  }, names);

test('logs go in a batch, with a warning for the overflow, when the page hides', async ({ page, visit }) => {
  await visit(publishedPage(), { config: { telemetry: { batchLimit: 2, batchDelay: 60_000 } } });
  await page.evaluate(async () => {
    for (const text of ['one', 'two', 'three', 'four']) porchlight.log.error(text);
    await porchlight.load('telemetry');
  });
  const answered = page.waitForResponse(REPORTS);
  await setTabHidden(page, true);
  const response = await answered;
  const logs = [
    { priority: 'ERROR', log: 'core: one' },
    { priority: 'ERROR', log: 'core: two' },
    { priority: 'WARN', log: 'Too many log entries: 2 dropped' },
  ];
  expect([...summary(response.request()), response.status()]).toEqual(['POST', LOGS, { logs }, 204]);
});

test('flags are notified once in 30 s, and a failure is only a warning', async ({ page, visit, logs }) => {
  const requests = recordRequests(page, /flags\/notify/);
  await page.clock.install();
  const head = '<script>rtFlags = { a: false }</script>';
  await visit(publishedPage({ head, commonProps: { b: 2 } }), { config: { telemetry: true } });
  await page.clock.pauseAt(Date.now() + 600_000);
  expect(await readFlags(page, 'a', 'b', 'a')).toEqual([false, 2, false]);
  await page.clock.runFor(29_999);
  expect(await readFlags(page, 'c')).toEqual(['fallback']);
  const answered = page.waitForResponse(/flags\/notify/);
  await page.clock.runFor(1);
  expect((await answered).status()).toBe(204);
  expect(requests.map(summary)).toEqual([['POST', '/api/uis/flags/notify', ['a', 'b', 'c']]]);

  await page.route(/flags\/notify/, (route) => route.fulfill({ status: 500 }));
  await readFlags(page, 'a');
  await page.clock.runFor(30_000);
  await expect.poll(() => logs).toEqual(['[porchlight] telemetry: could not send the evaluated flags: status 500']);
});

test('widgets are counted where the flag asks for it', async ({ page, visit }) => {
  const requests = recordRequests(page, REPORTS);
  await page.clock.install();
  const content = '<p data-element-type="paragraph">a</p>'.repeat(2);
  const head = '<script>rtFlags = { "scripts.widgetCount.enabled": true }</script>';
  await visit(publishedPage({ head, content }), { config: { telemetry: { flagsPath: '/flags/notify' } } });
  await page.evaluate(() => porchlight.load('telemetry'));
  await page.clock.runFor(35_000);
  await expect
    .poll(() => requests.map(summary))
    .toEqual([
      ['POST', LOGS, { logs: [{ priority: 'INFO', log: 'widget-count: {"paragraph":2}' }] }],
      ['POST', '/flags/notify', ['scripts.widgetCount.enabled']],
    ]);
});

test('nothing is loaded for a host that has not asked, or for a static one', async ({ page, visit }) => {
  const downloads = recordRequests(page, chunkUrl('telemetry'));
  for (const config of [{}, { telemetry: true, staticHost: true }]) {
    await visit(publishedPage({ parameters: { isRuntimeServer: true } }), { config });
    await page.evaluate(() => porchlight.log.error('broken'));
    await afterNextPaint(page);
  }
  expect(downloads).toEqual([]);
});

test('the host prints a line as bounded text, and refuses what is no report', async ({ host }) => {
  const { url } = await host({ 'index.html': publishedPage() }, { telemetry: true });
  const post = (body) => fetch(url + LOGS, { method: 'POST', body });
  const printed = [];
  const { log } = console;
  console.log = (text) => printed.push(text);
  const text = `a\u001b[2J\nb\u202e${'c'.repeat(900)}`;
  await post(JSON.stringify({ logs: [{ priority: 'WARN', log: text }] })).finally(() => (console.log = log));
  expect(printed).toEqual([`porchlight: browser WARN a [2J b${'c'.repeat(492)}`]);

  expect(await (await post('{')).json()).toEqual({ error: 'body: is not JSON' });
  expect((await post('{"logs":[{"priority":"LOUD","log":""}]}')).status).toBe(400);
  expect((await post('x'.repeat(64_001))).status).toBe(413);
  const statuses = [];
  for (let count = 0; count < 40; count++) statuses.push((await post('{"logs":[]}')).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([204, 429]);
});
