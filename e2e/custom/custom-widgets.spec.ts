import { FAR_BELOW, toBase64Json } from '../support/pages';
import {
  afterNextPaint,
  chunkUrl,
  expect,
  expectAccessible,
  expectLog,
  expectRecord,
  holdRequests,
  test,
} from '../support/test';
import { customWidget, pageWithCode } from './support';

const initialized = (page) => page.locator('[data-widget-initialized]');

const ACCORDION = {
  code: `$(element).on('click', '.accordion-title', function () { $(this).parent().toggleClass('expanded'); });`,
  head: '<style>.accordion-item:not(.expanded) p{display:none}</style>',
  content: '<ul><li class="accordion-item"><div class="accordion-title">Parking</div><p>In the yard</p></li></ul>',
};

test('a widget gets its context, strings and collections, once, even on a saved page', async ({
  page,
  visit,
  logs,
}) => {
  const binding = toBase64Json([{ value: 'SITE_COLLECTION.Pots' }, { value: 'content_library.phone' }]);
  const code = `record.push({ ...data, refresh: typeof data.refresh }, api.localize('hi', 'x'), api.localize('no', 'Else'));
    return api.collections.getCollection({ collectionName: data.collections[0] }).then(([row]) => element.append(row.data.Name));`;
  await visit({
    'index.html': pageWithCode(
      { a: code },
      {
        head: `<script>window.customWidgetsStrings = { a: { hi: 'Grüß dich' } }</script>`,
        parameters: { AccountUUID: 'u1', currentLanguage: 'GERMAN' },
        content: customWidget('a', {
          config: { title: 'Töpfe' },
          attributes: `data-binding="${binding}" data-widget-initialized`,
        }),
      },
    ),
    '_data/collections/Pots.csv': 'Name,Price\nsh,3',
  });
  await expect(initialized(page)).toHaveText('ash');
  await page.evaluate(() => {
    porchlight.unmount(document.body);
    return porchlight.mount();
  });
  const data = { device: 'desktop', page: 'home', inEditor: false, accountId: 'u1', siteId: 'test-site' };
  const own = { widgetId: 'a', widgetVersion: '7', elementId: 'a-1', config: { title: 'Töpfe' } };
  await expectRecord(page, [
    { ...data, ...own, refresh: 'function', locale: 'GERMAN', collections: ['Pots'] },
    'Grüß dich',
    'Else',
  ]);
  expect(logs).toEqual([]);
});

test('a throw still marks it, a promise delays the mark, and a rejection leaves it off', async ({
  page,
  visit,
  logs,
}) => {
  const code = {
    throws: `throw new Error('oops')`,
    slow: 'return new Promise((resolve) => { window.finish = resolve; })',
    rejects: `return Promise.reject(new Error('refused'))`,
    garbled: 'record.push(data.config)',
  };
  const content = [...Object.keys(code), 'codeless'].map((id) => customWidget(id));
  content[3] = content[3].replace('e30=', '!');
  await visit(pageWithCode(code, { content: content.join('') }));
  await expect(initialized(page)).toHaveText(['throws', 'garbled']);
  await page.evaluate(() => finish());
  await expect(initialized(page)).toHaveText(['throws', 'slow', 'garbled']);
  await expectRecord(page, [{}]);
  expect(logs.sort()).toEqual([
    expect.stringContaining('#garbled-1: data-widget-config is not base64 of JSON'),
    expect.stringContaining('function failed in #rejects-1 (rejects): refused'),
    expect.stringContaining('function failed in #throws-1 (throws): oops'),
  ]);
});

test('only a lazy widget waits to be seen, and none does in the editor', async ({ page, visit }) => {
  const report = 'record.push(data.widgetId + " " + data.inEditor)';
  const content =
    FAR_BELOW +
    customWidget('eager', { attributes: 'data-lazy-load=""' }) +
    customWidget('lazy', { attributes: 'data-lazy-load="true"' });
  const { url } = await visit(pageWithCode({ eager: report, lazy: report }, { content }));
  await afterNextPaint(page);
  await expectRecord(page, ['eager false']);
  await page.locator('#lazy-1').scrollIntoViewIfNeeded();
  await expectRecord(page, ['eager false', 'lazy false']);
  await page.goto(`${url}/?nee=true`);
  await expectRecord(page, ['eager true', 'lazy true']);
});

test('refresh has the server draw it again, and the new element starts', async ({ page, visit }) => {
  await page.route('**/ajax_ext.jsp', (route) => {
    const sent = new URLSearchParams(route.request().postData());
    route.fulfill({ body: customWidget('a', { content: `${sent.get('extId')} ${sent.get('elementId')}` }) });
  });
  await visit(pageWithCode({ a: 'element.onclick = data.refresh' }, { content: customWidget('a') }));
  await initialized(page).click();
  await expect(initialized(page)).toHaveText('a a-1');
});

test("a widget's code can ask an address for another size", async ({ page, visit }) => {
  const code = `record.push('/multi/opt/pot-1920w.jpg'.getMultisizedPath('tablet'))`;
  await visit(pageWithCode({ a: code }, { content: customWidget('a') }));
  await expectRecord(page, ['/multi/opt/pot-780w.jpg']);
});

test('reInitWidgets starts a widget whose code came late, and no other again', async ({ page, visit }) => {
  await visit(pageWithCode({ a: 'record.push("a")' }, { content: customWidget('a') + customWidget('late') }));
  await page.evaluate(() => {
    customWidgetsFunctions['late~7'] = () => record.push(reInitInProgress);
    return dmAPI.reInitWidgets();
  });
  await expectRecord(page, ['a', true]);
  await page.waitForFunction(() => reInitInProgress === false);
});

test('the stock accordion honours an early tap, and works by keyboard', async ({ page, host }) => {
  const release = await holdRequests(page, chunkUrl('custom-widget'));
  const html = pageWithCode({ a: ACCORDION.code }, { head: ACCORDION.head, content: customWidget('a', ACCORDION) });
  await page.goto((await host({ 'index.html': html })).url, { waitUntil: 'domcontentloaded' });
  await page.getByText('Parking').click();
  release();
  await expect(page.getByText('In the yard')).toBeVisible();
  await page.getByRole('button', { name: 'Parking', expanded: true }).press('Space');
  await expect(page.getByText('In the yard')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Parking', expanded: false })).toBeFocused();
  await expectAccessible(page, '#a-1');
});

test('stock tabs and an accordion open although the page has lost their code', async ({ page, visit }) => {
  const tabs = `<nav><div class="tab-label active">Mugs</div><div class="tab-label not-active">Jugs</div></nav>
    <div class="tab active">With handles</div><div class="tab">With lips</div>`;
  const head = `${ACCORDION.head}<style>.tab:not(.active){display:none}</style>`;
  await visit(pageWithCode({}, { head, content: customWidget('a', ACCORDION) + customWidget('b', { content: tabs }) }));
  await page.getByRole('button', { name: 'Jugs' }).press('Enter');
  await expect(page.locator('.tab:visible')).toHaveText(['With lips']);
  await expect(page.locator('.not-active[aria-expanded=false]')).toHaveText(['Mugs']);
  await page.getByRole('button', { name: 'Parking' }).click();
  await expect(page.getByText('In the yard')).toBeVisible();
});

test('external apps start from AMD and plain scripts, are cleaned, and come back', async ({ page, visit, logs }) => {
  const app = (
    name,
  ) => `{ init({ container, props, extra }) { container.textContent = ['${name}', props.n, extra].join(''); return '${name}'; },
    clean({ container }) { container.textContent = ''; } }`;
  const render = (src, options) =>
    `return api.scripts.renderExternalApp('${src}', element, { n: 1 }, ${options}).then((r) => record.push(r))`;
  const code = {
    amd: render('/amd.js', `{ keepSubtree: true, additionalData: { extra: '!' } }`),
    registered: render('/registered.js', `{ amd: false, name: 'one' }`),
    global: render('/global.js', `{ amd: false, name: 'two' }`),
    empty: render('/empty.js', '{}'),
  };
  await visit({
    'index.html': pageWithCode(code, {
      content: Object.keys(code)
        .map((id) => customWidget(id))
        .join(''),
    }),
    'amd.js': `define([], () => (${app('amd')}))`,
    'registered.js': `dmAPI.registerExternalWidget('one', ${app('registered')})`,
    'global.js': `window.two = ${app('global')}`,
    'empty.js': ';',
  });
  const drawn = ['amd1!', 'registered1', 'global1'];
  await expect(initialized(page)).toHaveText(drawn);
  await expect(page.locator('[data-keepsubtree=true]')).toHaveId('amd-1');
  expect(await page.evaluate(() => record.sort())).toEqual(['amd', 'global', 'registered']);
  await expectLog(logs, '/empty.js exports no init function');
  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(initialized(page)).toHaveText(['', '', '']);
  await page.evaluate(() => porchlight.mount());
  await expect(initialized(page)).toHaveText(drawn);
});

test('the demo mixes a glaze', async ({ page, visit }) => {
  await visit('demo/site', { path: '/glaze-mixer' });
  await expect(page.getByRole('row', { name: 'Cobalt' })).toContainText('5 g');
  await page.getByRole('slider', { name: 'Cobalt' }).fill('2');
  await expect(page.getByRole('row', { name: 'Cobalt' })).toContainText('20 g');
});
