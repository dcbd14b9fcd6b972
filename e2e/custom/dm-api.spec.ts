import { publishedPage, toBase64Json, withScript } from '../support/pages';
import { expect, expectRecord, holdRequests, test } from '../support/test';

const ORIGINAL = 'https://irp.cdn-website.com/s/dms3rep/multi/pot.jpg';

test('the synchronous methods answer on the line after the tag', async ({ page, visit }) => {
  const nav = [{ title: 'Über uns', alias: 'about', path: '/about', inNavigation: true, subNav: [] }];
  const { url } = await visit(
    withScript(
      `const app = { init() {} };
      record.push(dmAPI.getNormalizedUrl('about'), dmAPI.getNavItems(), dmAPI.Environment(), dmAPI.dynamicPageApi().isDynamicPage(),
        dmAPI.getOptimizedImageURL('${ORIGINAL}'), dmAPI.getOptimizedImageURL('${ORIGINAL}', 90), dmAPI.getOptimizedImageURL('/a.jpg'),
        dmAPI.registerExternalWidget('a', app) === dmAPI.getExternalWidget('a'), dmAPI.getExternalWidget('b'), isMobileDevice);`,
      { device: 'mobile', parameters: { NavItems: toBase64Json(nav) } },
    ),
  );
  const sized = (width) => `https://lirp.cdn-website.com/s/dms3rep/multi/opt/pot-${width}w.jpg`;
  const environments = { EDITOR: 'editor', PREVIEW: 'preview', LIVE: 'live' };
  await expectRecord(page, ['about', nav, environments, false, sized(640), sized(90), '/a.jpg', true, {}, true]);
  await page.evaluate(() => {
    Parameters.NavItems = '{}';
    porchlight.refreshState();
  });
  expect(await page.evaluate(() => dmAPI.getNavItems())).toEqual([]);
  await page.goto(`${url}/?preview=true`);
  expect(await page.evaluate(() => record[0])).toBe('/site/test-site/about?preview=true');
});

test("before-navigation handlers are replaced by name, and an owner's globals are kept", async ({ page, visit }) => {
  await visit(
    withScript(
      `dmAPI.runBeforeAjaxNavigation('n', () => record.push('old'));
      dmAPI.runBeforeAjaxNavigation('n', () => record.push('new'));
      dmAPI.runOnReady('n', () => {});
      porchlight.events.emit('beforeAjax');
      record.push(isMobileDevice(), runtime);`,
      { head: `<script>function isMobileDevice() { return 'own'; } var runtime = 90;</script>` },
    ),
  );
  await expectRecord(page, ['new', 'own', 90]);
});

test('the methods that load on demand answer, or say why not', async ({ page, visit }) => {
  const DynamicPageInfo = { isDynamicPage: true, base64JsonRowData: toBase64Json({ Name: 'Crème' }) };
  await visit(publishedPage({ parameters: { DynamicPageInfo }, content: '<p id="map">Here</p>' }));
  const outcomes = await page.evaluate(async () => {
    const row = await dmAPI.dynamicPageApi().pageData();
    Parameters.DynamicPageInfo = undefined;
    porchlight.refreshState();
    await dmAPI.injectRuleToPage('#map { margin: 7px }', 99);
    const refusals = [dmAPI.dynamicPageApi().pageData(), dmAPI.getLoggedInMember(), dmAPI.getLoggedInUser()];
    return [
      row,
      typeof (await dmAPI.loadContentLibrary()),
      ...(await Promise.all(refusals.map((call) => call.catch(String)))),
    ];
  });
  expect(outcomes).toEqual([
    { Name: 'Crème' },
    'object',
    'Error: This is not a dynamic page',
    'Member is not authenticated',
    'User is not authenticated',
  ]);
  await expect(page.locator('#map')).toHaveCSS('margin-top', '7px');
  await page.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.evaluate(() => dmAPI.drawMap({ container: '#map', lat: 0, lng: 0 }));
  await expect(page.locator('#map > [data-drawn-map]')).toBeAttached();
});

test('replacePhoneNumber takes its number as text, and changes what is dialled too', async ({ page, visit }) => {
  const content = `<a class="dmCall" phone="+1 (555) 0100" href="tel:+15550100">Call +1 (555) 0100</a><a href="tel:5550199">Fax</a>`;
  await visit(withScript(`dmAPI.replacePhoneNumber('+1 (555) 0100', '555-0111')`, { content }));
  const link = page.getByRole('link', { name: 'Call 555-0111' });
  await expect(link).toHaveAttribute('href', 'tel:555-0111');
  await expect(link).toHaveAttribute('phone', '555-0111');
  await expect(page.getByRole('link', { name: 'Fax' })).toHaveAttribute('href', 'tel:5550199');
});

test('loadScriptAMD resolves dependencies, and leaves other UMD scripts their globals', async ({ page, visit }) => {
  await visit({
    'index.html': publishedPage(),
    'lib/main.js': `define('inner', { n: 1 }); define(['exports', 'inner', './part'], (exports, inner, part) => { exports.sum = inner.n + part; })`,
    'lib/part.js': 'define(() => 2)',
    'loop.js': `define(['./loop'], () => 1)`,
    'umd.js': `typeof define === 'function' && define.amd ? define(() => 'module') : (window.umd = 'global')`,
  });
  const release = await holdRequests(page, '**/main.js');
  const requested = page.waitForRequest('**/main.js');
  const main = page.evaluate(() => dmAPI.loadScriptAMD('/lib/main.js'));
  await requested;
  expect(await page.evaluate(() => dmAPI.loadScript('/umd.js').then(() => umd))).toBe('global');
  release();
  expect(await main).toEqual({ sum: 3 });
  const results = await page.evaluate(async () => [
    ...(await Promise.all(['/umd.js', '/gone.js', '/loop.js'].map((url) => dmAPI.loadScriptAMD(url).catch(String)))),
    'define' in window,
  ]);
  expect(results).toEqual([
    'module',
    expect.stringContaining('gone.js failed'),
    expect.stringContaining('depends on itself'),
    false,
  ]);
});

test("a platform's member and user come in the shapes that widgets expect", async ({ page, visit }) => {
  const person = { id: 'm1', firstName: 'Test', lastName: 'Member', idProviderToken: '' };
  const replies = {
    '/rts/membership/member': { ...person, email: { value: 'm@example.test' }, claims: {}, subscriptions: ['gold'] },
    '/rts/auth/public/users/me': { ...person, email: 'm@example.test', claims: { role: 'potter' } },
  };
  const asked = [];
  await page.route('**/rts/**', async (route, request) => {
    const { pathname, search } = new URL(request.url());
    asked.push([request.method(), pathname + search, request.postData(), await request.headerValue('cookie')]);
    await route.fulfill({ json: replies[pathname] });
  });
  await visit(withScript(`document.cookie = 'session=1'`));
  const details = { email: 'm@example.test', firstname: 'Test', lastname: 'Member' };
  expect(await page.evaluate(async () => [await dmAPI.getLoggedInMember(), await dmAPI.getLoggedInUser()])).toEqual([
    { memberInfo: { uuid: 'm1', ...details }, subscriptions: ['gold'] },
    { userInfo: { id: 'm1', ...details }, claims: { role: 'potter' } },
  ]);
  expect(asked).toEqual(Object.keys(replies).map((path) => ['GET', path, null, 'session=1']));
});
