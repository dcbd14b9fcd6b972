// The exports, commands, config keys and routes of 0.1.0. Never remove or change one here; a new name needs no entry.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { folderWith } from '../../tests/support/folders';
import { quickLaunchOptions } from '../../tools/chromium';
import { publishedPage } from '../support/pages';
import { expect, test } from '../support/test';
import { porchlight, words } from './support';

/** Their types are in e2e/package/released-types.ts. */
const EXPORTS = {
  porchlight: 'EVENTS defineWidget getRuntime load onRuntime',
  'porchlight/react': `AddressSearch Calendar CollectionFilter Countdown LocationList LoginBar NotificationBar Popup
    Signup SocialAlbums Widget useCollection useCollectionFilters useConsent useDevice useEnvironment useMember usePage
    usePageEvent useRuntime useScroll useSite useViewport`,
  'porchlight/host': 'InputError budget build check formatBudgetReport renderBudgetReport serve',
};

/** Config keys that reach the page as its settings. */
const BROWSER_KEYS = {
  renderer: 'lite',
  consent: 'opt-in',
  consentExempt: ['pottery.test'],
  video: { dailymotionPlayerId: 'x1abc' },
  tiles: { url: '/tile.svg', attribution: [{ text: 'Demo', url: '/' }], maxZoom: 18, tileSize: 512 },
  geocoder: { provider: 'here', key: 'demo', url: '/find', suggestUrl: '/suggest', near: { lat: 1, lng: 2 } },
  telemetry: { batchLimit: 5, batchDelay: 100, flagsPath: '/flags/notify' },
  analytics: { pageViews: true },
  forms: { host: 'https://pottery.test', uploadEndpoint: '/files' },
  captcha: { provider: 'recaptcha', siteKey: 'demo', invisibleSiteKey: 'demo', scriptUrl: '/captcha.js' },
  staticHost: false,
  logLevel: 'error',
  strings: { en: { 'drawer.label': 'Pages' } },
  disabledWidgets: ['share'],
  parameters: { planID: 1 },
  commonProps: { demo: true },
};

/** Keys and values that cannot stand beside those above. */
const OTHER_BROWSER_KEYS = [
  { renderer: 'auto', consent: 'notice', telemetry: true, forms: { service: '/send' } },
  { renderer: 'react', tiles: { provider: 'openstreetmap' } },
  ...words('mapbox here').map((provider) => ({ tiles: { provider, key: 'demo', style: 'demo' } })),
  ...words('google openstreetmap mapbox mappy opencage').map((provider) => ({ geocoder: { provider, url: '/find' } })),
  ...words('friendly-v1 friendly-v2').map((provider) => ({ captcha: { provider, siteKey: 'demo' } })),
  ...words('trace debug info warn').map((logLevel) => ({ logLevel })),
];

const hostKeys = (standIn) => ({
  defaultLanguage: 'en',
  publicUrl: 'https://pottery.test',
  allowedOrigins: ['https://shop.pottery.test'],
  trustedProxies: 1,
  mail: { host: '127.0.0.1', port: Number(new URL(standIn).port), user: 'demo', from: 'site@pottery.test' },
  inbox: {
    email: ['owner@pottery.test'],
    webhook: standIn,
    sendsPerMinute: 5,
    uploadsPerMinute: 5,
    unsentUploadMegabytes: 5,
    unverified: 'refuse',
    captchaVerifyUrl: standIn,
  },
  members: { sessionDays: 5, linkMinutes: 5, attemptsPerMinute: 5, printMail: true },
  push: { contact: 'mailto:owner@pottery.test', extraServices: [standIn], changesPerMinute: 5 },
  calendars: { studio: { feed: standIn, timeZone: 'Europe/London' } },
});

const SITE = {
  'index.html': publishedPage(),
  '_data/collections/pots.csv': 'Name\nDemo mug',
  '_data/content-library.json': { location_data: { label: 'Demo pottery' } },
  '_data/albums/fair.json': readFileSync('demo/site/_data/albums/summer-fair.json'),
  '_data/calendars/studio.ics': 'BEGIN:VCALENDAR\nEND:VCALENDAR',
};

const CALLS = '/_dm/s/rt/api/public/rt/site/demo';
const COMMANDS = '/_dm/s/rt/api/public/wpl/site/demo';
const USERS = '/rts/auth/public/users';
const ENQUIRY = { form: { 'dmform-0': 'Six demo mugs' } };
const REFRESH = { form: { pageAlias: 'home', elementId: 'none' } };
const PERSON = { data: { email: 'visitor@example.com', page: '/', password: 'six demo mugs', token: 'none' } };

/** Each is a request, the status and some text of its reply, and what it sends. A refusal shows a route, too. */
const ROUTES = [
  ['GET /', 200, 'porchlight-config'],
  ['GET /?dm_ajaxCall=true', 200, 'dm_content'],
  ['GET /_porchlight/porchlight.js', 200, 'porchlight@1'],
  ['GET /_porchlight/head.js', 200, 'handleImageLoadError'],
  ['GET /_porchlight/push-worker.js', 200, 'showNotification'],
  [`POST ${CALLS}/contactForm`, 200, '"ok"', ENQUIRY],
  [`OPTIONS ${CALLS}/contactForm`, 204, ''],
  ['POST /_dm/s/rt/widgets/dmform.submit.jsp', 200, '<html', ENQUIRY],
  ['POST /', 200, '<html', ENQUIRY],
  ['POST /_porchlight/uploads?name=a.txt', 201, '"key"', { data: 'demo', headers: { 'Content-Type': 'text/plain' } }],
  ['OPTIONS /_porchlight/uploads', 204, ''],
  ['GET /_dm/s/rt/actions/sites/demo/collections/pots', 200, 'Demo mug'],
  ['GET /_dm/s/rt/actions/sites/demo/collections/pots/en', 200, 'Demo mug'],
  ['GET /rts/collections/public/client/api.js', 200, 'collections-runtime-api'],
  ...['/rts', '/ms'].flatMap((prefix) => [
    [`GET ${prefix}/collections/public/client/resources`, 200, '"src"'],
    [`GET ${prefix}/collections/public/demo/runtime/collection/pots/data`, 200, 'Demo mug'],
    [`GET ${prefix}/collections/public/demo/runtime/collection/pots/query-data`, 200, 'Demo mug'],
  ]),
  ['POST /_dm/s/rt/scripts/ajax_widj_refresh.jsp', 200, 'null', REFRESH],
  ['POST /_dm/s/rt/scripts/ajax_ext.jsp', 200, 'null', REFRESH],
  [`POST ${COMMANDS}`, 200, '"postList"', { data: { commandID: 'd1_loadMorePosts' } }],
  [`POST ${COMMANDS}`, 200, '"postList"', { data: { commandID: 'loadMorePosts' } }],
  [
    `POST ${COMMANDS}`,
    200,
    '"googleCalendarMarkup"',
    { data: { commandID: 'd1_loadNewGoogleCalendar', 'data-public-calendar-id': btoa('studio') } },
  ],
  [`GET ${CALLS}/getNavItems`, 200, '['],
  ['GET /_dm/s/rt/actions/sites/demo/contentLibrary', 200, 'Demo pottery'],
  ['GET /_dm/s/rt/api/public/rt/getonlinephotos?id=fair', 200, '"photos"'],
  ['GET /rts/membership/member', 401, '"error"'],
  [`GET ${USERS}/me`, 401, '"error"'],
  [`POST ${USERS}/logout`, 200, '"ok"'],
  [`POST ${USERS}/signup`, 400, 'email', { data: {} }],
  [`POST ${USERS}/reset-password`, 200, '"ok"', PERSON],
  [`POST ${USERS}/login`, 401, '"error"', PERSON],
  [`POST ${USERS}/password`, 410, '"error"', PERSON],
  [`GET ${CALLS}/notifications/key`, 200, '"publicKey"'],
  [`POST ${CALLS}/notifications/subscriptions?subEp=none`, 400, 'subEp'],
  [`DELETE ${CALLS}/notifications/subscriptions?subEp=none`, 200, '"ok"'],
  ['POST /_dm/s/rt/actions/logs', 204, '', { data: { logs: [] } }],
  ['POST /api/uis/flags/notify', 204, '', { data: [] }],
  ['POST /flags/notify', 204, '', { data: [] }],
];

test('every released export is there', async () => {
  for (const [entry, names] of Object.entries(EXPORTS)) {
    expect(Object.keys(await import(entry)), entry).toEqual(expect.arrayContaining(words(names)));
  }
});

test('every released config key is taken, and those for the browser reach the page', async ({
  host,
  standIn,
  request,
}) => {
  async function settingsFrom(config) {
    const html = await (await request.get((await host(SITE, config)).url)).text();
    return JSON.parse(/id="porchlight-config"[^>]*>(.*?)<\/script>/s.exec(html)[1]);
  }
  const everyKey = { ...BROWSER_KEYS, ...hostKeys(await standIn((_, response) => response.end())) };
  expect(await settingsFrom(everyKey)).toMatchObject({ ...BROWSER_KEYS, members: true, push: true, exported: true });
  for (const config of OTHER_BROWSER_KEYS) expect(await settingsFrom(config)).toMatchObject(config);
});

test('every released route answers', async ({ host, request }) => {
  const { url } = await host(SITE, { members: { printMail: true }, push: { contact: 'mailto:owner@pottery.test' } });
  for (const [call, status, text, options] of ROUTES) {
    const [method, path] = words(call);
    const reply = await request.fetch(url + path, { method, ...options });
    expect.soft([reply.status(), await reply.text()], call).toEqual([status, expect.stringContaining(text)]);
  }
});

// The flags of `inbox` and `push` are in data.spec.ts.
test.describe('the released flags work for', () => {
  const siteWithConfig = () => [
    folderWith(SITE),
    '--config',
    `${folderWith({ 'a.json': { renderer: 'lite' } })}/a.json`,
  ];

  test('help and version', async () => {
    for (const flag of ['--help', '-h']) {
      expect(words(await porchlight(flag))).toEqual(
        expect.arrayContaining(words('serve build check inbox push budget')),
      );
    }
    expect(await porchlight('--version')).toMatch(/^\d+\.\d+\.\d+/);
  });

  test('serve', async ({ request }) => {
    const flags = ['--port', '0', '--host', '127.0.0.1', '--data', folderWith()];
    const child = spawn(process.execPath, ['dist/cli.js', 'serve', ...siteWithConfig(), ...flags]);
    try {
      const [, url] = /^Listening on (\S+)/.exec(await once(child.stdout, 'data'));
      expect(await (await request.get(url)).text()).toContain('"renderer":"lite"');
    } finally {
      child.kill();
    }
  });

  test('build', async () => {
    const [earlier, out] = [folderWith(), folderWith()];
    await porchlight('build', ...siteWithConfig(), '--out', earlier);
    await porchlight('build', ...siteWithConfig(), '--out', out, '--keep-chunks', earlier);
    expect(readFileSync(`${out}/index.html`, 'utf8')).toContain('"renderer":"lite"');
  });

  test('check', async () => {
    expect(JSON.parse(await porchlight('check', ...siteWithConfig(), '--json'))).toHaveProperty('findings');
  });

  test('budget', async () => {
    const folder = folderWith({
      'budgets.json': { allPages: { scroll: false, phone: { requests: 20 } }, files: { porchlight: 20_000 } },
      'baseline.json': { files: [{ name: 'porchlight', gzipBytes: 1, modules: {} }], pages: [] },
    });
    const report = await porchlight(
      'budget',
      ...siteWithConfig(),
      ...words('--json --offline --page / --device phone'),
      ...['--budgets', `${folder}/budgets.json`, '--baseline', `${folder}/baseline.json`],
      ...['--html', `${folder}/report.html`, '--browser', quickLaunchOptions.executablePath ?? ''],
    );
    expect(JSON.parse(report)).toMatchObject({ passed: true, pages: [{ path: '/', device: 'phone' }] });
    expect(existsSync(`${folder}/report.html`)).toBe(true);
  });
});
